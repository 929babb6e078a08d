// Plaintext (`.cells`) and bare grids: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition plaintext_recognition();
core::Recognition grid_recognition();
core::Splitting grid_splitting();
std::unique_ptr<core::Reader> make_grid_reader(const core::ReaderSetup& setup);
std::unique_ptr<writer::Encoder> make_plaintext_encoder(writer::WriteContext& context);

}  // namespace lifesax::formats
