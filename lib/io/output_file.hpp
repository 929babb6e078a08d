// A file that appears whole or not at all.
#pragma once

#include <zlib.h>

#include <filesystem>
#include <optional>
#include <streambuf>

namespace lifesax::io {

// Follows links even to a file that does not exist yet, which std::filesystem does not.
std::filesystem::path end_of_links(std::filesystem::path path);

// Whether a file is the temporary one of some output, which may be gone at any moment.
bool is_temporary_name(const std::filesystem::path& path);

// A file is not replaced if that would change who may use it.
struct AccessError : std::filesystem::filesystem_error {
  static constexpr const char* cause =
      "a new file in its place could not keep the rights of its owner and group, or its "
      "attributes; write to another name";

  explicit AccessError(const std::filesystem::path& path)
      : filesystem_error{cause, path, std::make_error_code(std::errc::operation_not_permitted)} {}
};

// The bytes go to a temporary file beside the target, which commit() renames over it. Until then, a
// failure leaves the target as it was. Standard output, devices and pipes have nothing to keep, so
// they are written directly. Every failure is a std::filesystem::filesystem_error.
class OutputFile : public std::streambuf {
 public:
  // With no path, the output is standard output.
  OutputFile(const std::optional<std::filesystem::path>& path, bool gzip);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  // Nothing may be written afterwards.
  void commit();

  [[nodiscard]] int descriptor() const { return opened_.descriptor; }
  [[nodiscard]] bool replaces_a_file() const { return replaces_a_file_; }
  // The file that commit() will make or replace, at the end of any links. It is empty, as is the
  // temporary file's path, if the output is written directly.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  [[nodiscard]] const std::filesystem::path& temporary() const { return opened_.temporary; }

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;
  int sync() override;

 private:
  // Closes the descriptor, and removes a temporary file that is still there.
  struct Opened {
    Opened() = default;
    Opened(const Opened&) = delete;
    Opened& operator=(const Opened&) = delete;
    ~Opened();

    int descriptor = -1;
    std::filesystem::path temporary;
  };

  void open_named();
  void open_temporary();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path target_;
  bool gzip_;
  bool replaces_a_file_ = false;
  Opened opened_;
  gzFile stream_ = nullptr;
};

}  // namespace lifesax::io
