// Does to a text what mail, forums and word processors do, and remembers where each byte went.
#pragma once

#include "choices.hpp"

#include <array>
#include <string>
#include <vector>

namespace lifesax::fuzz {

// What is done to a pattern. The default does nothing.
struct Travel {
  std::string_view above = {};
  std::string_view margin = {};
  std::string_view opening_mark = {};
  std::string_view closing_mark = {};
  std::string_view line_break = {};
  std::string_view below = {};
  std::string_view invisible = {};
  std::size_t invisible_every = 0;  // bytes
  bool escapes = false;
  bool makes_ellipses = false;

  [[nodiscard]] bool wraps() const { return !margin.empty() || !opening_mark.empty(); }
};

inline Travel some_travel(Choices& choices) {
  using Texts = std::string_view;
  constexpr auto margins = std::to_array<Texts>(
      {"> ", ">> ", "> > ", ">", "+", "// ", "| ", "    ", "\t", " * ", "-- ", "; ", "\xC2\xA0"});
  constexpr auto marks = std::to_array<std::array<Texts, 2>>({{"[code]", "[/code]"},
                                                              {"Try: [CODE=life]", "[/CODE] Neat."},
                                                              {"[code]\n", "\n[/code]"},
                                                              {"<pre class=\"a\">", "</pre>"},
                                                              {"<pre><code>", "\n</code></pre>"},
                                                              {"`", "`"},
                                                              {"```", "```"},
                                                              {"```life\n", "\n```"},
                                                              {"~~~\n", "\n~~~"}});
  Travel travel;
  if (choices.one_in(2)) travel.margin = choices.pick(margins);
  if (choices.one_in(travel.margin.empty() ? 2 : 6)) {
    const auto [opening, closing] = choices.pick(marks);
    travel.opening_mark = opening;
    travel.closing_mark = closing;
    if (!travel.margin.empty()) travel.margin = "> ";
  }
  if (travel.wraps() && choices.one_in(2)) {
    travel.above = "Someone wrote:\n\n";
    travel.below = "Thank you.\n";
  }
  if (choices.one_in(4))
    travel.line_break = choices.pick(std::to_array<Texts>({"<br>", "<br/>", "<BR />"}));
  if (choices.one_in(3)) {
    travel.invisible = choices.pick(std::to_array<Texts>({"\u200B", "\u00AD", "\u2060", "\uFEFF"}));
    travel.invisible_every = 1 + choices.below(30);
  }
  travel.escapes = choices.one_in(4);
  travel.makes_ellipses = choices.one_in(4);
  return travel;
}

class Travelled {
 public:
  // The lines of the original must end in LF.
  Travelled(std::string_view original, const Travel& travel) : travel_{travel} {
    if (original.ends_with('\n')) original.remove_suffix(1);
    text = std::string{travel.above}.append(travel.margin);
    put_marks(travel.opening_mark);
    for (std::size_t at = 0; at < original.size();) at += put_character(original.substr(at));
    put_marks(travel.closing_mark);
    text.append(travel.line_break).append("\n").append(travel.below);
  }

  std::string text;
  std::vector<std::size_t> places;  // in the text, of each byte of the original

 private:
  void end_line() { text.append(travel_.line_break).append("\n").append(travel_.margin); }

  void put_marks(std::string_view marks) {
    for (const char byte : marks) byte == '\n' ? end_line() : text.push_back(byte);
  }

  // Gives how many bytes of the original it has used.
  std::size_t put_character(std::string_view rest) {
    const char byte = rest.front();
    if (travel_.invisible_every != 0 && places.size() % travel_.invisible_every == 1 &&
        byte > ' ' && byte <= '~')
      text += travel_.invisible;
    if (travel_.escapes && (byte == '*' || byte == '$')) text += '\\';
    const std::size_t size = travel_.makes_ellipses && rest.starts_with("...") ? 3 : 1;
    for (std::size_t index = 0; index < size; ++index) places.push_back(text.size() + index);
    if (byte == '\n') {
      end_line();
    } else {
      text += size == 3 ? "\u2026" : rest.substr(0, 1);
    }
    return size;
  }

  Travel travel_;
};

}  // namespace lifesax::fuzz
