// A user's reader. With PLANTED it drops each cell whose x is negative.
#include <lifesax/fuzz.hpp>

namespace {

std::vector<lifesax::Point> read_cells(const std::string& bytes) {
  std::vector<lifesax::Point> cells = lifesax::load_buffer(bytes).cells;
#if PLANTED
  std::erase_if(cells, [](lifesax::Point cell) { return cell.x < 0; });
#endif
  return cells;
}

}  // namespace

LIFESAX_FUZZ_READER(read_cells, lifesax::Format::rle)
