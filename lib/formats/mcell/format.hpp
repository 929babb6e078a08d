// MCell: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition mcell_recognition();
std::unique_ptr<core::Reader> make_mcell_reader(const core::ReaderSetup& setup);

}  // namespace lifesax::formats
