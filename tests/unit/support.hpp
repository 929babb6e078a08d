// What the unit tests share.
#pragma once

#include "support/harness.hpp"

#include <gtest/gtest.h>

#include <filesystem>

namespace lifesax::test {

using fuzz::Ignoring;
using fuzz::Reading;
using fuzz::Transcript;
using Path = std::filesystem::path;
using Codes = std::vector<std::string_view>;
using Cells = std::vector<std::pair<std::int64_t, std::int64_t>>;

inline constexpr std::array writable{Format::life105, Format::life106, Format::plaintext,
                                     Format::rle, Format::macrocell};

std::string bytes_of(const Path& file);
// Every file below a folder, in order. A relative folder is in the source tree.
std::vector<Path> files_in(const Path& folder);
// The seeds, the regressions and the golden inputs.
std::vector<Path> small_files();
// Those, and what the fuzzers have found.
std::vector<Path> committed_inputs();

std::string log_of(std::string_view input, const Options& options = {});
Codes codes_of(std::string_view input, const Options& options = {});
// Distinct and sorted by x, then y.
Cells cells_of(std::string_view input, const Options& options = {});
Summary summary_of(std::string_view input, const SummaryOptions& options = {});
std::string written_as(Format format, std::string_view input, const WriterOptions& options = {});
std::string repeated(std::string_view text, std::size_t times);

// The transcript of a parse in chunks of one size.
std::string in_chunks(std::string_view input, std::size_t size);

}  // namespace lifesax::test
