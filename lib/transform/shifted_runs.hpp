// A batch of runs, moved as a whole. A shift keeps their order, so they can stay a batch.
#pragma once

#include "base/motion.hpp"

#include <vector>

namespace lifesax::transform {

class ShiftedRuns final : public Runs {
 public:
  // Every cell must stay within 64 bits. The result lasts as long as the source does.
  const Runs& take(const Runs& source, base::WidePoint shift) {
    source_ = &source;
    x = shifted(source.x, shift.x, x_);
    y = shifted(source.y, shift.y, y_);
    lengths = source.lengths;
    states = source.states;
    is_ordered = source.is_ordered;
    return *this;
  }

  [[nodiscard]] std::span<const Span> spans() const override { return source_->spans(); }

 private:
  static std::span<const std::int64_t> shifted(std::span<const std::int64_t> from, Wide shift,
                                               std::vector<std::int64_t>& to) {
    to.resize(from.size());
    for (std::size_t i = 0; i < from.size(); ++i)
      to[i] = moved(from[i], static_cast<std::uint64_t>(shift));
    return to;
  }

  const Runs* source_ = nullptr;
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
};

}  // namespace lifesax::transform
