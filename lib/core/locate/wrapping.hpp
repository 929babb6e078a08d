// What mail, a forum or source code has put around a pattern.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lifesax::core {

// The blanks and punctuation at the start of each line, such as `> `.
class Margin {
 public:
  static constexpr std::size_t max_size = 128;

  Margin() = default;
  explicit Margin(std::string_view text) : size_{text.copy(bytes_.data(), max_size)} {}

  [[nodiscard]] std::string_view text() const { return {bytes_.data(), size_}; }
  [[nodiscard]] bool is_blank() const {
    return text().find_first_not_of(" \t\xC2\xA0") == std::string_view::npos;
  }

  // Takes the margin off the front of a line, and gives whether it was there. An empty line may
  // lack the margin's last blanks.
  bool strip(std::string_view& line) const {
    if (size_ == 0) return true;
    const std::string_view margin = text();
    const bool is_there =
        line.starts_with(margin) ||
        (margin.starts_with(line) &&
         margin.find_first_not_of(" \t\xC2\xA0", line.size()) == std::string_view::npos);
    if (is_there) line.remove_prefix(std::min(line.size(), size_));
    return is_there;
  }

 private:
  std::array<char, max_size> bytes_{};
  std::size_t size_ = 0;
};

// The default is that of a clean file.
struct Wrapping {
  // The pattern starts on this line, or at the top if it is 0. The lines above are outside.
  std::uint64_t line = 0;
  // Of that line, the first `outside` bytes are other text, and the pattern starts after `skipped`.
  std::size_t outside = 0;
  std::size_t skipped = 0;
  Margin margin = {};
  std::string_view closing_mark = {};  // static, and in lower case
  bool has_breaks = false;             // A `<br>` before a line end is part of it.
  bool has_arrays = false;             // Each pair of brackets on a line is a line of its own.
  bool drops_indents = false;

  [[nodiscard]] bool has_marks_inside_lines() const {
    return !closing_mark.empty() || has_breaks || has_arrays;
  }
  [[nodiscard]] bool is_none() const {
    return line == 0 && !drops_indents && !has_marks_inside_lines();
  }
};

}  // namespace lifesax::core
