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
  Status status =
      Status::ok;  ///< if it is unsupported there are no cells, and a diagnostic says why
};

/// The limits keep a stranger's file to about 1 GiB of memory. Set members by name.
struct LoadOptions {
  std::optional<Format> format = std::nullopt;
  std::optional<Box> region = std::nullopt;  ///< keep only the cells inside
  std::uint64_t max_cells = 25'000'000;      ///< counting repeats; each takes 17 bytes
  std::uint64_t max_bytes = std::uint64_t{1} << 30;
  std::uint64_t max_nodes = 5'000'000;
  Progress progress = {};  ///< also called between the batches of a tree
  /// There is room for any real rule's definition, so that what is loaded can be saved whole.
  SummaryOptions summary = {.max_memory = 256 << 20, .max_text = 16 << 20};
  Transform transform = {};  ///< is done after `region`; its `max_runs` is taken from `max_cells`
};

/// Reads any format, gzipped or not. Damage never throws: look at the status. It throws LimitError
/// past `max_cells`, and std::system_error if the file cannot be read.
LIFESAX_API Pattern load(const std::filesystem::path& path, const LoadOptions& options = {});
LIFESAX_API Pattern load_stream(std::istream& input, const LoadOptions& options = {});
LIFESAX_API Pattern load_buffer(std::string_view bytes, const LoadOptions& options = {});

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
