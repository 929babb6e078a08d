#include <lifesax/lifesax.hpp>

namespace lifesax {

std::string_view library_version() noexcept { return LIFESAX_VERSION; }

}  // namespace lifesax
