// RLE: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

// The dialect of a file that has states, but no header to say so.
inline constexpr std::uint32_t rle_with_states = 1;

core::Recognition rle_recognition();
core::Splitting rle_splitting();
std::unique_ptr<core::Reader> make_rle_reader(const core::ReaderSetup& setup);
std::unique_ptr<writer::Encoder> make_rle_encoder(writer::WriteContext& context);

}  // namespace lifesax::formats
