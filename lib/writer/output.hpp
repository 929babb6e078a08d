// Buffered bytes on their way to a stream, under a limit.
#pragma once

#include "sinks/extent.hpp"

#include <lifesax/writer.hpp>

#include <ostream>
#include <string>

namespace lifesax::writer {

class Output {
 public:
  Output(std::ostream& out, std::uint64_t max_bytes) : out_{out}, room_{max_bytes} {}

  void put(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= buffer_size) drain();
  }

  void repeat(char byte, std::uint64_t count) {
    while (count != 0) {
      const auto now = static_cast<std::size_t>(std::min<std::uint64_t>(count, buffer_size));
      buffer_.append(now, byte);
      if (buffer_.size() >= buffer_size) drain();
      count -= now;
    }
  }

  // Refuses now what would pass the limit later.
  void expect(Count bytes) const {
    if (buffer_.size() + bytes > room_) throw LimitError{LimitError::Limit::output};
  }

  void finish() {
    drain();
    out_.flush();
    check();
  }

 private:
  static constexpr std::size_t buffer_size = 65536;

  void drain() {
    expect(0);
    room_ -= buffer_.size();
    out_.write(buffer_.data(), std::ssize(buffer_));
    buffer_.clear();
    check();
  }

  void check() const {
    if (out_.fail()) throw std::ios_base::failure{"cannot write the pattern"};
  }

  std::ostream& out_;
  std::uint64_t room_;
  std::string buffer_;
};

}  // namespace lifesax::writer
