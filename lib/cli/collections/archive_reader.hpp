// One pass through a zip or tar, in the order in which it is stored.
#pragma once

#include "cli/command.hpp"

#include <streambuf>

struct archive;

namespace lifesax::cli {

// As a stream buffer it gives the bytes of the current member. Every fault is a Failure.
class ArchiveReader : public std::streambuf {
 public:
  struct Member {
    std::string name;
    std::optional<std::uint64_t> size;  // as the archive claims
    bool is_encrypted;
  };

  explicit ArchiveReader(std::string path);

  // Moves on to the next regular file, if there is one.
  std::optional<Member> next();

 private:
  std::streamsize xsgetn(char* bytes, std::streamsize most) override;
  [[noreturn]] void fail(const std::string& name) const;

  std::string path_;
  std::string member_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace lifesax::cli
