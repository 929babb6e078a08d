#include "support/fault.hpp"

namespace lifesax::fuzz {

Fault::Fault(std::string_view file, Choices& choices)
    : kind{static_cast<Kind>(choices.below(names.size()))}, at{choices.below(file.size())} {
  if (kind == Kind::flip) {
    removed = 1;
    // One bit, as a wire would flip it, or several.
    const std::size_t bits =
        choices.one_in(2) ? std::size_t{1} << choices.below(8) : choices.below(255) + 1;
    inserted = static_cast<char>(file[at] ^ static_cast<char>(bits));
  } else if (kind == Kind::insert) {
    inserted = static_cast<char>(choices.below(256));
  } else if (kind == Kind::erase) {
    removed = 1;
  } else if (kind == Kind::cut) {
    removed = file.size() - at;
  } else {
    removed = std::min(choices.below(32), file.size() - at);
    const std::size_t from = choices.below(file.size());
    inserted = file.substr(from, choices.below(32) + 1);
  }
  broken = std::string{file}.replace(at, removed, inserted);

  lines_at = file.substr(0, at).find_last_of("\r\n") + 1;
  std::size_t end = std::min(file.find_first_of("\r\n", at + removed), file.size());
  end += size_of_line_end(file.substr(end));
  old_lines = file.substr(lines_at, end - lines_at);
  new_lines = std::string{old_lines}.replace(at - lines_at, removed, inserted);
}

}  // namespace lifesax::fuzz
