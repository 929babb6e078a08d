#include "core/read/splitter.hpp"

#include "core/on_throw.hpp"

namespace lifesax::core {

Splitter::Splitter(Sink& sink, Engine& engine, const Options& options, const Tuning& tuning)
    : max_total_bytes_{options.max_total_bytes},
      runner_{sink, engine, options, bytes_},
      scanner_{format_table(), tuning, options, bytes_, runner_},
      source_{*tuning.kernels, scanner_} {}

template <class Step>
Result Splitter::unless_ended(Step step) {
  Result& result = runner_.result();
  if (finished_ || (result.stopped && !runner_.is_waiting())) return result;
  OnThrow guard{[&] { finished_ = result.stopped = true; }};
  step();
  guard.dismiss();
  if (!result.stopped || runner_.is_waiting()) result.offset = taken_;
  Result given = result;
  given.stopped = result.stopped && !runner_.is_waiting();
  return given;
}

Result Splitter::feed(std::string_view bytes) {
  return unless_ended([&] {
    const auto allowed =
        static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), max_total_bytes_ - taken_));
    taken_ += allowed;
    for (std::size_t at = 0; at < allowed && !scanner_.halted(); at += detection_window)
      take(bytes.substr(at, std::min(detection_window, allowed - at)));
    if (allowed == bytes.size() || (scanner_.halted() && !runner_.is_waiting())) return;
    const Span end = runner_.is_waiting() ? runner_.resume() : source_.framer().here();
    const std::string_view message =
        "the input as a whole is larger than the limit that was set for it, with --max-archive or "
        "Options::max_total_bytes";
    runner_.refuse_input(end, message);
  });
}

void Splitter::take(std::string_view bytes) {
  bytes_.append(bytes);
  const std::uint64_t end = bytes_.end();
  source_.feed(bytes_.between(end - bytes.size(), end));
  if (scanner_.halted()) return;
  const Framer& framer = source_.framer();
  scanner_.peek({end - (framer.column() - 1), 0, framer.here().line});
  bytes_.drop_before(scanner_.flush());
}

Result Splitter::finish(Ending ending) {
  return unless_ended([&] {
    finished_ = true;
    if (!runner_.is_waiting()) source_.finish();
    const Span end = source_.framer().here();
    if (!scanner_.halted()) scanner_.finish(end, ending);
    if (runner_.is_waiting()) {
      runner_.end(runner_.resume(), ending);
      runner_.result().offset = taken_;
    }
    runner_.finish(end, scanner_.refusal());
  });
}

}  // namespace lifesax::core
