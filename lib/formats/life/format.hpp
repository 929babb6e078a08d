// Life 1.05, Life 1.06 and Xlife: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition life_recognition();
std::unique_ptr<core::Reader> make_life_reader(const core::ReaderSetup& setup);
std::unique_ptr<writer::Encoder> make_life105_encoder(writer::WriteContext& context);
std::unique_ptr<writer::Encoder> make_life106_encoder(writer::WriteContext& context);

}  // namespace lifesax::formats
