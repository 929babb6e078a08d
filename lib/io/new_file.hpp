// A file that appears whole or not at all: it is written beside its target, and then renamed.
#pragma once

#include <zlib.h>

#include <filesystem>
#include <streambuf>

namespace lifesax::io {

// Every failure is a std::system_error.
class NewFile : public std::streambuf {
 public:
  NewFile(const std::filesystem::path& path, bool gzip);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile() override;

  void commit();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;

  std::filesystem::path target_;
  std::filesystem::path temporary_;
  gzFile file_;
};

}  // namespace lifesax::io
