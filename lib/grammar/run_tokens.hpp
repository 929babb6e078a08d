// The parts from which the grammar of a run-length format builds its runs.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::runs {

// The grammars emit these to a TokenReader. Each comes with the Text of a count, which may be
// empty, and a Tag.
struct WholeRun {};
struct OddRun {};  // Its tag is an unusual spelling.
struct CutRun {};  // A blank, or the end of a line or a piece, comes before the rest of it.

// A tag is what follows the count in a run, and says what is counted.
struct Tag {
  enum class Meaning : std::uint8_t {
    dead,
    live,
    state,  // The text is a letter, perhaps after a prefix.
    row_end,
    bad,
    unfinished,  // The text is a prefix, or is empty.
  };

  Meaning meaning = Meaning::bad;
  std::string_view text;
};
using Meaning = Tag::Meaning;

template <class Rule>
struct TagOf : Terminal<TagOf<Rule>, Tag> {
  Meaning meaning;
  TextOf<Rule> spelling;

  bool read(Iterator& first, Iterator last, const auto& context, Tag& found) const {
    Text text;
    if (!spelling.read(first, last, context, text)) return false;
    found = {meaning, text.view};
    return true;
  }
};

template <class Rule>
constexpr TagOf<Rule> tag(Meaning meaning, const Rule& spelling) {
  return {{}, meaning, text(spelling)};
}

// X3 would give a run an optional and a variant as its attribute. This gives it a Text and a Tag.
template <class Rule>
struct Counted : Terminal<Counted<Rule>, boost::fusion::deque<Text, Tag>> {
  Rule run;

  bool read(Iterator& first, Iterator last, const auto& context, auto& parts) const {
    return run.parse(first, last, context, x3::unused, parts);
  }
};

template <class Rule>
constexpr Counted<Rule> counted(const Rule& run) {
  return {{}, run};
}

inline constexpr auto count = text(+digit);

// These letters are states 1 to 24. Each prefix, in its order, adds 24 more.
inline constexpr scan::ByteRange state_letters{'A', 'X'};
inline constexpr auto state_letter = within(state_letters);

// Any other byte is a bad cell, and a count before it counts bad cells.
inline constexpr auto bad_run = -count >> tag(Meaning::bad, any);

}  // namespace lifesax::grammar::runs
