// The frames of one of Golly's timelines. A frame that repeats an earlier one adds no node, so the
// last frame need not be the last node.
#pragma once

#include "formats/macrocell/grammar.hpp"
#include "trees/node_store.hpp"

namespace lifesax::formats {

class Timeline {
 public:
  // Takes a `#FRAMES` or `#FRAME` line without its `#`. Gives false for a frame that names no node.
  bool add(std::string_view line, trees::NodeNumber last_node) {
    namespace macrocell = grammar::macrocell;
    grammar::Natural number;
    if (grammar::matches(line, macrocell::count_of_frames, number))
      stated_frames_ = number.fits ? number.value : max_size;
    if (!grammar::matches(line, macrocell::frame_start)) return true;
    ++frames_;
    if (!grammar::matches(line, macrocell::root_of_frame, number) || !number.fits ||
        number.value > last_node)
      return false;
    root = static_cast<trees::NodeNumber>(number.value);
    return true;
  }

  [[nodiscard]] bool lacks_frames() const { return frames_ < stated_frames_; }

  std::optional<trees::NodeNumber> root;  // of the last frame so far

 private:
  std::uint64_t stated_frames_ = 0;
  std::uint64_t frames_ = 0;
};

}  // namespace lifesax::formats
