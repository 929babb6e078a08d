#include "core/read/engine.hpp"

#include "core/on_throw.hpp"

#include <utility>

namespace lifesax::core {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

Engine::Engine(Sink& sink, const Options& options, const Tuning& tuning, const FormatTable& formats)
    : out_{sink},
      formats_{formats},
      tuning_{tuning},
      options_{options},
      lookahead_{std::make_unique<Lookahead>(formats, *tuning.kernels, options.format)},
      framer_{*tuning.kernels} {}

Engine::~Engine() = default;

template <class Step>
Result Engine::unless_ended(Step step) {
  if (finished_ || out_.halted()) return out_.result();
  OnThrow guard{[this] { out_.halt(out_.result().offset); }};
  step();
  guard.dismiss();
  if (!out_.halted()) out_.result().offset = start_ + taken_;
  return out_.result();
}

Result Engine::feed(std::string_view bytes) {
  return unless_ended([&] {
    const auto allowed = static_cast<std::size_t>(
        std::min<std::uint64_t>(bytes.size(), options_.max_bytes - taken_));
    taken_ += allowed;
    route(skip_byte_order_mark(bytes.substr(0, allowed)));
    if (allowed == bytes.size() || out_.halted()) return;
    give_up_on_byte_order_mark();
    const Span end = lookahead_ ? lookahead_->here() : framer_.here();
    out_.refuse(Code::input_too_large, message_for(Code::input_too_large), end, end);
  });
}

void Engine::restart(const Placement& placement, const Options& options) {
  out_.restart(placement.from, placement.bytes_before);
  options_ = options;
  start_ = placement.from.offset;
  taken_ = mark_matched_ = 0;
  looking_for_mark_ = placement.wrapping == nullptr;
  finished_ = false;
  preamble_.reset();
  reader_.reset();
  lookahead_.reset();
  framer_.restart(start_, placement.from.line);
  watch_.restart();
  is_unwrapping_ = placement.bid != nullptr;
  if (placement.bid == nullptr) {
    lookahead_ = std::make_unique<Lookahead>(formats_, *tuning_.kernels, options.format,
                                             placement.from, placement.wrapping);
    return;
  }
  unwrapper_.restart(*placement.wrapping, watch_, watch_);
  watch_.expect_cells();
  unless_ended([&] { start_reader(*placement.bid); });
}

Result Engine::feed_padded(std::string_view bytes) {
  if (!reader_ || bytes.size() > options_.max_bytes - taken_) return feed(bytes);
  return unless_ended([&] {
    taken_ += bytes.size();
    framer_.feed_padded(bytes, unwrapper_);
  });
}

void Engine::feed_word(std::string_view word) {
  if (word.size() > std::min<std::uint64_t>(options_.max_bytes, piece_size)) {
    feed(word);
    return;
  }
  unless_ended([&] {
    taken_ = word.size();
    framer_.deliver_last_line(word, *reader_);
  });
}

Result Engine::finish(Ending ending) {
  return unless_ended([&] {
    finished_ = true;
    give_up_on_byte_order_mark();
    if (lookahead_) {
      lookahead_->finish();
      release_preamble();
      decide(ending);
      if (out_.halted()) return;
    }
    framer_.finish_input(unwrapper_);
    if (ending == Ending::bad_gzip) report_bad_gzip();
    if (ending == Ending::trailing_bytes) {
      out_.report(Code::trailing_bytes, framer_.here(), framer_.column(),
                  message_for(Code::trailing_bytes));
    }
    watch_.finish(framer_.here(), framer_.column());
    reader_->finish(framer_.here(), framer_.column());
    out_.end({framer_.here(), out_.result().status, reader_->grid_shift()});
  });
}

std::string_view Engine::skip_byte_order_mark(std::string_view bytes) {
  while (looking_for_mark_ && !bytes.empty()) {
    if (bytes.front() != byte_order_mark[mark_matched_]) {
      give_up_on_byte_order_mark();
      break;
    }
    bytes.remove_prefix(1);
    if (++mark_matched_ == byte_order_mark.size()) {
      looking_for_mark_ = false;
      lookahead_->skip(mark_matched_);
      framer_.skip(mark_matched_);
    }
  }
  return bytes;
}

// The bytes that looked like the start of one are content after all.
void Engine::give_up_on_byte_order_mark() {
  if (!looking_for_mark_) return;
  looking_for_mark_ = false;
  route(byte_order_mark.substr(0, mark_matched_));
}

void Engine::route(std::string_view bytes) {
  while (lookahead_ && !bytes.empty() && !out_.halted()) {
    bytes.remove_prefix(lookahead_->take(bytes));
    release_preamble();
    if (lookahead_->ready()) decide(Ending::complete);
  }
  if (reader_) framer_.feed(bytes, unwrapper_);
}

// Comments at the top may be of any length, so past a point they go out before the format.
void Engine::release_preamble() {
  if (!lookahead_->has_long_preamble() || out_.halted()) return;
  const auto count = static_cast<std::size_t>(lookahead_->preamble_end() - framer_.here().offset);
  start_unwrapping();
  watch_.serve(preamble_reader());
  framer_.feed(lookahead_->held().substr(0, count), unwrapper_);
  lookahead_->release(count);
}

void Engine::start_unwrapping() {
  if (!std::exchange(is_unwrapping_, true))
    unwrapper_.restart(lookahead_->wrapping(), watch_, watch_);
}

Reader& Engine::preamble_reader() {
  if (!preamble_)
    preamble_ = formats_.make_preamble_reader({out_, tuning_, formats_, options_, {}, scratch_});
  return *preamble_;
}

void Engine::decide(Ending ending) {
  // If the input ended inside a released comment, that line is still the preamble reader's.
  // If the framer has only a line's margin so far, that line is the next reader's.
  if (preamble_ && (lookahead_->held().empty() || framer_.column() == 1))
    framer_.finish(unwrapper_);
  if (out_.halted()) return;

  const Span top = lookahead_->start();
  const Span looked_at = lookahead_->here();
  const Bid verdict = lookahead_->verdict();
  start_unwrapping();
  if (lookahead_->has_cells()) watch_.expect_cells();
  // The lookahead goes before the reader comes, since together they would pass 256 KiB.
  const std::string held = lookahead_->release_all();
  lookahead_.reset();
  if (verdict.format) {
    start_reader(verdict);
  } else if (ending == Ending::bad_gzip && verdict.evidence == Evidence::none) {
    // Too little was left to tell the format, which is the damage and not the file's fault.
    preamble_reader();
    reader_ = std::move(preamble_);
    watch_.serve(*reader_);
  } else {
    const Code code = Code::unsupported_format;
    return out_.refuse(code, verdict.refusal.empty() ? message_for(code) : verdict.refusal, top,
                       looked_at);
  }
  framer_.feed(held, unwrapper_);
}

void Engine::start_reader(const Bid& bid) {
  out_.result().format = bid.format;
  const auto make_reader =
      bid.make_reader != nullptr ? bid.make_reader : formats_.row(*bid.format).make_reader;
  reader_ = make_reader({out_, tuning_, formats_, options_, bid, scratch_});
  watch_.serve(*reader_);
  out_.send(&Sink::on_format, {framer_.here(), *bid.format});
  if (!bid.other_reading.empty() && !options_.format)
    out_.report(Code::two_readings, framer_.here(), framer_.column(), bid.other_reading);
  if (preamble_) preamble_->hand_over(*reader_);
  preamble_.reset();
}

// Points at the last good byte, unless that ends a line or there is none.
void Engine::report_bad_gzip() {
  Span span = framer_.here();
  span.length = framer_.column() > 1 ? 1 : 0;
  span.offset -= span.length;
  out_.report(Code::bad_gzip, span, framer_.column() - span.length, message_for(Code::bad_gzip));
}

}  // namespace lifesax::core
