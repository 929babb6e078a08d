// Remembers what a pattern needs of the lines above it: the comments that would be its own, and the
// neighbour that could be more of it.
#pragma once

#include "core/locate/line.hpp"

namespace lifesax::core {

// A place at which a pattern may begin, as a line further down will show.
struct Beginning {
  explicit Beginning(const Line& line);
  Beginning(Place place, std::string_view its_margin);

  // The next line that is not empty settles the margin: it is the text before the first line, if
  // that is repeated, and otherwise only a quotation's.
  void settle(const Line& next);
  // Whether a later line has the margin, and nothing more before its text but blanks.
  [[nodiscard]] bool is_continued_by(const Line& line) const;
  // Makes a line the pattern's first, if it has had none.
  void start_at(const Line& line);

  Region region;
  bool has_start = false;
  bool is_settled = true;
};

// The place at which a file would begin if cells came now.
struct Head : Beginning {
  using Beginning::Beginning;

  bool is_proved = false;      // It is the top of the input, or an opening fence.
  bool has_directive = false;  // such as `#N` or `!`, which only a pattern has
  unsigned hash_rows = 0;      // Such comments may be the rows of a drawing in `#`.
  unsigned titles = 0;         // lines of prose
};

class Above {
 public:
  explicit Above(const Teller& teller) : teller_{teller} {}

  // Starts the top of the input, or what is inside fences.
  void start_file(Place from, std::uint64_t start, std::string_view margin);
  // This is called for a line between patterns, before its kind is known.
  void meet(const Line& line);
  // These take a line that has been dealt with: one between patterns, and one of a pattern.
  void note_text(const Line& line);
  void note_comments(const Line& line);
  // Takes a later piece of a long line between patterns, or a row that may be no pattern's.
  void note_more(const Line& part) { neighbours_[1].keep(part); }
  // Forgets the lines above, since a pattern has taken them. If that pattern was itself commented
  // out, the comments around it are kept, because a later header may claim them.
  void forget(bool keeps_outer_comments = false);
  void forget_comments() { comments_ = {}; }

  // Gives where a pattern with this header begins.
  [[nodiscard]] Beginning beginning_of(const Line& header) const;
  // Gives the offset of the first byte that a later pattern may claim.
  [[nodiscard]] std::uint64_t earliest_claim() const;
  [[nodiscard]] std::uint64_t earliest_of_comments() const {
    return comments_[0] ? comments_[0]->region.offset() : UINT64_MAX;
  }
  [[nodiscard]] bool has_comments() const { return comments_[0].has_value(); }

  [[nodiscard]] bool has_line(std::uint64_t line) const {
    return neighbours_[1].place.span.line == line;
  }
  // These give a neighbour above that could be more of the runs, or the rows, of this line.
  [[nodiscard]] std::optional<Doubt> doubt_of_runs() const;
  [[nodiscard]] std::optional<Doubt> doubt_of_rows(const Line& line) const;

  std::optional<Head> head;

 private:
  struct Neighbour {
    void keep(const Line& line);

    std::string text;  // the end of the line, if it is long
    Place place;
  };

  void note_in_head(const Line& line, const std::optional<Line>& comment);
  void continue_comments(std::size_t depth, const std::optional<Line>& comment);

  const Teller& teller_;
  // These are the `#` lines directly above, and those of a pattern that `# ` has commented out.
  std::array<std::optional<Beginning>, 2> comments_;
  // These are the latest line that is not empty, and the latest that is no comment either.
  std::array<Neighbour, 2> neighbours_;
  std::size_t quotation_ = 0;  // the size of the latest line's
};

}  // namespace lifesax::core
