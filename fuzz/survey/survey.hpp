// The damage survey breaks real files in seeded ways, and reports what recovery makes of them.
#pragma once

#include "support/harness.hpp"

namespace lifesax::fuzz {

// A real file that is not damaged.
struct Original {
  std::string bytes;
  Format format;
  bool clean;  // it earns no note either
  std::vector<Stretch> cells;
};

// Each prints its table, if there are files of its format, and gives whether its targets are met.
bool survey_byte_faults(const std::vector<Original>& all_files, std::size_t faults);
bool survey_rle(const std::vector<Original>& all_files);
bool survey_macrocell(const std::vector<Original>& all_files);

}  // namespace lifesax::fuzz
