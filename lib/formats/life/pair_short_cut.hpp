// A short cut through the coordinates of Life 1.06.
//
// It takes lines for as long as each is two short integers with one space between, which a kernel
// reads many at a time. The first line of any other kind is left to the grammar.
#pragma once

#include "core/read/emitter.hpp"

namespace lifesax::formats {

// The kernel reads only small numbers, so no pair that the short cut takes can earn `far-position`.
static_assert(scan::max_pair_magnitude < core::max_near_position);

class PairShortCut {
 public:
  static constexpr unsigned number = 1;

  PairShortCut(core::Emitter& out, const scan::Kernels& kernels) : out_{out}, kernels_{kernels} {}

  [[gnu::noinline, gnu::flatten]] void take(core::Lines& lines) {
    do {
      kernels_.read_pairs(lines, pairs_);
      if (pairs_.count == 0) return;
      send_pairs(lines);
      lines.advance(pairs_.count);
    } while (pairs_.count == scan::Pairs::max_count && !out_.halted());
  }

 private:
  // The lines are copied so that they stay in registers across the calls of the sink.
  void send_pairs(const core::Lines lines) {
    const core::Emitter::Outlet outlet{out_};
    Run run{.span = {.line = lines.line}, .origin = {}};
#pragma GCC unroll 2
    for (const auto& [pair, start, size] : std::span{pairs_.lines.data(), pairs_.count}) {
      run.span.offset = lines.offset_of(start);
      run.span.length = size;
      run.origin = {pair[0], pair[1]};
      if (!outlet.send(&Sink::on_run, run)) return;
      ++run.span.line;
    }
  }

  core::Emitter& out_;
  const scan::Kernels& kernels_;
  scan::Pairs pairs_;
};

}  // namespace lifesax::formats
