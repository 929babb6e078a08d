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
  // Where the lines so far have placed the pattern, for a reader that takes over.
  [[nodiscard]] virtual Point placement() const { return {}; }
};

struct ReaderSetup {
  Emitter& out;
  const scan::Kernels& kernels;
  Format format;
  std::uint64_t header_offset;  // text above this is stray
  Point placement;
};

std::unique_ptr<Reader> make_life_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_grid_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_rle_reader(const ReaderSetup& setup);
// For comments at the top that are too long to wait for the format.
std::unique_ptr<Reader> make_preamble_reader(const ReaderSetup& setup);

}  // namespace lifesax::stream
