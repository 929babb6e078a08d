// David Bell's dblife: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition dblife_recognition();
std::unique_ptr<core::Reader> make_dblife_reader(const core::ReaderSetup& setup);

}  // namespace lifesax::formats
