// Catagolue's apgcodes: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition apgcode_recognition();
std::unique_ptr<core::Reader> make_apgcode_reader(const core::ReaderSetup& setup);

}  // namespace lifesax::formats
