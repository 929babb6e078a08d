// A user's sink. PLANTED chooses one ordinary bug, or none if it is 0.
#include <lifesax/fuzz.hpp>

#ifndef PLANTED
#define PLANTED 0
#endif

namespace {

enum Bug : std::uint8_t {
  none,
  negative_origin,
  trusted_header,
  long_run,
  many_states,
  kept_view,
  late_generation
};
constexpr Bug planted = static_cast<Bug>(PLANTED);

class Board : public lifesax::Sink {
  void on_header(const lifesax::Header& header) override {
    if (planted == trusted_header) cells_.assign(header.width * header.height, 0);
  }

  void on_description(const lifesax::Description& line) override {
    copy_ = line.text;
    name_ = planted == kept_view ? line.text : std::string_view{copy_};
  }

  void on_generation(const lifesax::Generation& event) override {
    if (planted == late_generation || event.text.size() <= 18)
      generation_ = std::stoll(std::string{event.text});
  }

  void on_run(const lifesax::Run& run) override {
    if (planted == many_states || run.state < by_state_.size()) ++by_state_[run.state];
    const auto [left, y] = run.origin;
    if (y >= side || left >= side || (planted != negative_origin && (y < 0 || left < 0))) return;
    const std::uint64_t length =
        planted == long_run ? run.length : std::min<std::uint64_t>(run.length, side);
    for (std::uint64_t step = 0; step < length; ++step) {
      const std::int64_t x = left + static_cast<std::int64_t>(step);
      if (x < side) cells_[static_cast<std::size_t>(y * side + x)] = 1;
    }
  }

  void on_end(const lifesax::End& /*end*/) override { title_ = "Pattern " + std::string{name_}; }

  static constexpr std::int64_t side = 64;
  std::vector<char> cells_ = std::vector<char>(side * side);
  std::array<std::uint64_t, 26> by_state_{};
  long long generation_ = 0;
  std::string copy_;
  std::string_view name_;
  std::string title_;
};

}  // namespace

LIFESAX_FUZZ_SINK(Board)
