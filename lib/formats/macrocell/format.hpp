// Golly's macrocell: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition macrocell_recognition();
std::unique_ptr<core::Reader> make_macrocell_reader(const core::ReaderSetup& setup);
std::unique_ptr<writer::Encoder> make_macrocell_encoder(writer::WriteContext& context);

}  // namespace lifesax::formats
