/// A whole pattern in one call, for when it is small enough to hold.
#pragma once

#include <lifesax/read.hpp>
#include <lifesax/summary.hpp>
#include <lifesax/writer.hpp>

namespace lifesax {

struct Pattern {
  std::vector<Point> cells;          ///< each live cell once, ordered by y and then x
  std::vector<std::uint8_t> states;  ///< of each cell
  Summary summary;                   ///< with up to 100 diagnostics
  /// Those diagnostics as format_diagnostic gives them, each with its line and caret.
  std::vector<std::string> reports;
  /// If it is unsupported there are no cells, and a diagnostic says why.
  Status status = Status::ok;
};

/// Reads any format, gzipped or not. Damage never throws: look at the status. It throws LimitError
/// past Options::max_cells, and std::system_error if the file cannot be read. It gives one pattern,
/// so Options::each is std::invalid_argument: use `nth`, or a RunReader.
LIFESAX_API Pattern load(const std::filesystem::path& path, const Options& options = {});
LIFESAX_API Pattern load_stream(std::istream& input, const Options& options = {});
LIFESAX_API Pattern load_buffer(std::string_view bytes, const Options& options = {});

/// Writes the cells, which may be in any order, with the summary's text, rule and generation. With
/// no states, all are 1. Unless `format` is given the name decides it, or else this throws
/// std::invalid_argument; `.gz` adds gzip. The file appears whole or not at all, though a pipe or a
/// device is written directly. A failure, such as a file that is read-only, is a std::system_error
/// or a LimitError. Gives what the format could not hold.
LIFESAX_API std::vector<Loss> save(const std::filesystem::path& path, const Pattern& pattern,
                                   std::optional<Format> format = std::nullopt,
                                   const WriterOptions& options = {});
/// The same into a binary stream, with no gzip. A stream that fails gives std::ios_base::failure.
LIFESAX_API std::vector<Loss> save_stream(std::ostream& out, const Pattern& pattern, Format format,
                                          const WriterOptions& options = {});

}  // namespace lifesax
