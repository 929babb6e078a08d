#include "writer/pair_encoder.hpp"

#include <charconv>

namespace lifesax::writer {
namespace {

using namespace sinks;

unsigned characters(std::int64_t value) {
  unsigned count = value < 0 ? 2 : 1;
  while ((value /= 10) != 0) ++count;
  return count;
}

// The characters that the integers from `first` to `last` take.
Count characters(std::int64_t first, std::int64_t last) {
  const auto within = [&](std::int64_t low, std::int64_t high) {
    low = std::max(low, first);
    high = std::min(high, last);
    return low > high ? Count{0} : Count{distance(low, high)} + 1;
  };
  Count total = within(first, last) + within(first, -1);
  for (std::int64_t power = 1; power <= std::numeric_limits<std::int64_t>::max() / 10;) {
    power *= 10;
    total += within(power, last) + within(first, -power);
  }
  return total;
}

class PairEncoder final : public Encoder {
 public:
  PairEncoder(LimitedOutput& out, char divider, bool with_states)
      : out_{out}, divider_{divider}, with_states_{with_states} {}

  [[nodiscard]] bool writes_at_once() const override { return true; }

  [[nodiscard]] Count least_bytes(const Run& run) const override {
    const unsigned first = characters(run.origin.x);
    const bool alike = (run.origin.x < 0) == (last_x(run) < 0) && first == characters(last_x(run));
    return (alike ? Count{run.length} * first : characters(run.origin.x, last_x(run))) +
           Count{run.length} * (characters(run.origin.y) + 2);
  }

  void add(const Run& run) override {
    constexpr std::size_t longest = 20;
    for (std::uint64_t i = 0; i < run.length; ++i) {
      char* end = out_.room();
      end = std::to_chars(end, end + longest, moved(run.origin.x, i)).ptr;
      *end++ = divider_;
      end = std::to_chars(end, end + longest, run.origin.y).ptr;
      if (with_states_) {
        *end++ = divider_;
        end = std::to_chars(end, end + longest, run.state).ptr;
      }
      *end++ = '\n';
      out_.wrote(end);
    }
  }

  void finish() override {}

 private:
  LimitedOutput& out_;
  char divider_;
  bool with_states_;
};

}  // namespace

std::unique_ptr<Encoder> make_pair_encoder(LimitedOutput& out, char divider, bool with_states) {
  return std::make_unique<PairEncoder>(out, divider, with_states);
}

}  // namespace lifesax::writer
