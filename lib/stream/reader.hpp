// A reader gives meaning to the lines of one family of formats: its grammar calls it back, and it
// keeps the position and sends events.
#pragma once

#include "stream/emitter.hpp"

#include <memory>

namespace lifesax::stream {

class Reader : public LineHandler {
 public:
  // The input has ended at this place.
  virtual void finish(Span /*end*/, std::uint64_t /*column*/) {}
};

struct ReaderSetup {
  Emitter& out;
  const scan::Kernels& kernels;
  Format format;
  std::uint64_t header_offset;  // text above this is stray
};

std::unique_ptr<Reader> make_life_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_grid_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_rle_reader(const ReaderSetup& setup);

}  // namespace lifesax::stream
