// What the library says about itself.
#include "scan/scan.hpp"

#include <lifesax/lifesax.hpp>

#include <stdexcept>

namespace lifesax {

std::string_view library_version() noexcept { return LIFESAX_VERSION; }

std::string_view instruction_set() {
  if (scan::widest_allowed_set()) return scan::best().set.name;
  std::string message = "LIFESAX_SIMD names no instruction set; unset it, or use one of:";
  for (const scan::InstructionSet& set : scan::sets::all) (message += ' ') += set.name;
  throw std::invalid_argument{message};
}

}  // namespace lifesax
