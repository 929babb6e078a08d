#include "io/gunzip.hpp"

#include <algorithm>

namespace lifesax::io {

std::string_view Gunzip::next(std::string_view& input) {
  while (true) {
    look_for_member(input);
    if (state_ != State::in_member || (input.empty() && !filled_output_)) return {};
    const auto [member, size] = inflater_->inflate(input, output_);
    if (member == Inflater::Member::finished) state_ = State::between_members;
    if (member == Inflater::Member::corrupt) state_ = State::broken;
    filled_output_ = size == output_.size();
    if (size != 0) return {output_.data(), size};
  }
}

// Starts the next member if one is due, and checks as much of its magic as the input has.
void Gunzip::look_for_member(std::string_view& input) {
  if (state_ == State::between_members) {
    // Tape and block devices pad with zeros, which gzip itself ignores.
    input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
    if (input.empty()) return;
    inflater_->start_member();
    magic_to_come_ = gzip_magic;
    state_ = State::in_member;
  }
  // Anything but the magic bytes after a whole member is trailing data, and not a damaged member.
  const std::string_view start = input.substr(0, magic_to_come_.size());
  if (!magic_to_come_.starts_with(start)) state_ = State::trailing;
  magic_to_come_.remove_prefix(start.size());
}

Ending Gunzip::ending() const {
  if (state_ == State::between_members) return Ending::complete;
  return state_ == State::trailing ? Ending::trailing_bytes : Ending::bad_gzip;
}

}  // namespace lifesax::io
