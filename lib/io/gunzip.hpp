// Inflates a gzip file that comes in chunks. This knows what may stand between and after the file's
// members, and leaves each member to an Inflater, so that every inflater gives the same verdict.
#pragma once

#include "base/ending.hpp"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace lifesax::io {

// Every gzip member starts with these bytes.
inline constexpr std::string_view gzip_magic = "\x1F\x8B";

// Inflates one member at a time, from its header to its trailer, which may be cut anywhere.
class Inflater {
 public:
  enum class Member : std::uint8_t { unfinished, finished, corrupt };

  struct Step {
    Member member;
    std::size_t size = 0;  // of the output
  };

  virtual ~Inflater() = default;

  virtual void start_member() = 0;
  // Removes what it takes from the front of `input`, and takes nothing past the member's end.
  virtual Step inflate(std::string_view& input, std::span<char> output) = 0;
};

class Gunzip {
 public:
  Gunzip(std::unique_ptr<Inflater> inflater, std::size_t chunk_size)
      : inflater_{std::move(inflater)}, output_(chunk_size) {}

  // Inflates from the front of `input`, and removes what it takes. Gives the next chunk, which
  // lasts until the next call. The chunk is empty once the input is used up or the file is over.
  std::string_view next(std::string_view& input);
  // Whether a fault or trailing data has ended the file, so that more input is of no use.
  [[nodiscard]] bool is_over() const {
    return state_ == State::trailing || state_ == State::broken;
  }
  // How the file would end if no more input came.
  [[nodiscard]] Ending ending() const;

 private:
  enum class State : std::uint8_t { between_members, in_member, trailing, broken };

  void look_for_member(std::string_view& input);

  std::unique_ptr<Inflater> inflater_;
  std::vector<char> output_;
  State state_ = State::between_members;
  std::string_view magic_to_come_;
  bool filled_output_ = false;  // so the inflater may have more without any input
};

}  // namespace lifesax::io
