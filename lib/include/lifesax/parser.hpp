/// The push parser: bytes in, events out.
#pragma once

#include <lifesax/sink.hpp>

#include <limits>
#include <memory>

namespace lifesax {

/// How to read. Set members by name: later versions may add more.
struct Options {
  /// Read as this format instead of telling it from the content.
  std::optional<Format> format = std::nullopt;
  /// Refuse input past this many bytes (after inflating) with Code::input_too_large.
  std::uint64_t max_bytes = std::numeric_limits<std::uint64_t>::max();
  /// Refuse to list more cells of a macrocell tree than this, with Code::too_many_cells.
  std::uint64_t max_tree_cells = 1'000'000'000;
  /// Refuse a macrocell file with more nodes than this, or than 2^28, with Code::tree_too_large.
  /// A Transformer makes no more than this for its own tree.
  std::uint64_t max_nodes = 50'000'000;
  /// Read every pattern in the input, each between a Start and an End, and pass over the text
  /// between them. The limits above then hold for each pattern, and one that is refused does not
  /// end the parse. `format` names only that of a pattern which opens the input. See docs/texts.md.
  bool each = false;
  /// Find the patterns as `each` does, but read only the one with this index, from 1, and then
  /// stop. A reader that inflates gzip goes on to its checksum, and only then ends the pattern.
  std::uint64_t nth = 0;
  /// With `each` or `nth`, refuse the input as a whole past this many bytes.
  std::uint64_t max_total_bytes = std::numeric_limits<std::uint64_t>::max();
};

/// How a parse stands. Under Options::each it has the worst status of the patterns, the format of
/// the latest, and the diagnostics of them all.
struct Result {
  Status status = Status::ok;
  std::optional<Format> format = std::nullopt;  ///< absent until decided
  /// Bytes taken. After a stop, the end of the event that the sink stopped at.
  std::uint64_t offset = 0;
  std::uint64_t notes = 0;   ///< diagnostics of Severity::note delivered
  std::uint64_t damage = 0;  ///< diagnostics of Severity::damage delivered
  /// A sink stopped or threw, or there was a fatal diagnostic: more input would be ignored.
  bool stopped = false;

  friend bool operator==(const Result&, const Result&) = default;
};

/// How a compressed input ended, for a program that inflates it itself.
enum class Ending : std::uint8_t {
  complete,
  bad_gzip,        ///< it was cut short or corrupt
  trailing_bytes,  ///< it was whole, but other bytes followed
};

/// Parses one input. It does no I/O, and never throws for bad input. Except for macrocell, whose
/// nodes it keeps, it takes under 320 KiB and allocates nothing from the format to the last cell.
/// With Options::each it takes up to 3 MiB, and allocates a little for each pattern.
/// Parsers share no state, so each may have its own thread. A sink must not call the parser that is
/// calling it.
class LIFESAX_API Parser {
 public:
  /// The sink must outlive the parser.
  explicit Parser(Sink& sink, const Options& options = {});
  /// A parser that was moved from may only be assigned to or destroyed.
  Parser(Parser&& other) noexcept;
  Parser& operator=(Parser&& other) noexcept;
  ~Parser();

  /// Takes the next bytes, which need not outlive the call. Any cuts give the same events.
  /// After a stop, an exception or finish, it does nothing and gives the same result.
  Result feed(std::string_view bytes);

  /// Ends the input and delivers the last events. Calling it again gives the same result.
  Result finish();
  /// The same, with the diagnostic of that name unless it is complete.
  Result finish_as(Ending ending);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
