// A gzip file on disk, inflated a chunk at a time with ISA-L.
#pragma once

#include "cli/input/isal_inflater.hpp"

#include <fstream>

namespace lifesax::cli {

class GzipFile {
 public:
  GzipFile(const std::string& path, std::size_t chunk_size)
      : file_{path, std::ios::binary},
        buffer_(chunk_size),
        gunzip_{std::make_unique<IsalInflater>(), chunk_size} {
    file_.exceptions(std::ios::badbit);
  }

  // Gives the next chunk, which lasts until the next call, and is empty once the file is over. It
  // throws std::ios_base::failure if the file cannot be read.
  std::string_view read() {
    while (!gunzip_.is_over()) {
      if (const std::string_view chunk = gunzip_.next(input_); !chunk.empty()) return chunk;
      input_ = {buffer_.data(),
                static_cast<std::size_t>(file_.read(buffer_.data(), std::ssize(buffer_)).gcount())};
      if (input_.empty()) break;
      bytes_read_ += input_.size();
    }
    return {};
  }

  [[nodiscard]] Ending ending() const { return gunzip_.ending(); }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  std::ifstream file_;
  std::vector<char> buffer_;
  io::Gunzip gunzip_;
  std::string_view input_;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace lifesax::cli
