// Pairs as people type them and spreadsheets save them: what the table of formats needs.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

core::Recognition csv_recognition();
std::unique_ptr<core::Reader> make_csv_reader(const core::ReaderSetup& setup);
std::unique_ptr<writer::Encoder> make_csv_encoder(writer::WriteContext& context);

}  // namespace lifesax::formats
