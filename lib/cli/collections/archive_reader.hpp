// One pass through a zip or tar, in the order in which it is stored.
#pragma once

#include "cli/command.hpp"

#include <memory>
#include <streambuf>

namespace lifesax::cli {

// As a stream buffer it gives the bytes of the current member. Every fault is a Failure.
class ArchiveReader : public std::streambuf {
 public:
  struct Member {
    enum class Kind : std::uint8_t { file, hard_link, symbolic_link };

    std::string name;
    Kind kind = Kind::file;
    std::string target = {};                           // of a link
    std::optional<std::uint64_t> size = std::nullopt;  // as the archive claims
    bool is_encrypted = false;
  };

  // `max_bytes` is the most that a compressed tar may inflate to.
  ArchiveReader(std::string path, std::uint64_t max_bytes);
  ~ArchiveReader() override;

  // Moves on to the next file or link. If there is none, the archive's checksum has been checked.
  std::optional<Member> next();
  // This is known once next() has been called.
  [[nodiscard]] bool is_zip() const;

 private:
  std::streamsize xsgetn(char* bytes, std::streamsize most) override;

  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax::cli
