// The parser proper: skips a byte order mark, waits for the wrapping and the format, and then feeds
// the format's reader with the unwrapped lines.
#pragma once

#include "core/detect/lookahead.hpp"
#include "core/read/watch.hpp"

namespace lifesax::core {

// Where a pattern stands in an input that has several, and what is known of it already.
struct Placement {
  Span from;                           // the first byte that the engine is fed
  std::uint64_t bytes_before = 0;      // on that byte's line
  const Wrapping* wrapping = nullptr;  // If there is none, the engine looks for one.
  const Bid* bid = nullptr;            // The same goes for the format. A bid needs a wrapping.
};

class Engine {
 public:
  Engine(Sink& sink, const Options& options, const Tuning& tuning = {},
         const FormatTable& formats = format_table());
  ~Engine();

  Result feed(std::string_view bytes);
  Result finish(Ending ending = Ending::complete);

  // Forgets all that was fed, and reads a pattern that stands somewhere in a larger input.
  void restart(const Placement& placement, const Options& options);
  // The same as feed is quicker for a caller that knows that scan::padding follows its bytes.
  Result feed_padded(std::string_view bytes);
  // Reads a pattern that has a bid and no wrapping, and is one piece of plain text.
  void feed_word(std::string_view word);
  [[nodiscard]] const Emitter& emitter() const { return out_; }

 private:
  template <class Step>
  Result unless_ended(Step step);

  std::string_view skip_byte_order_mark(std::string_view bytes);
  void give_up_on_byte_order_mark();
  void route(std::string_view bytes);
  void release_preamble();
  void decide(Ending ending);
  void start_reader(const Bid& bid);
  void start_unwrapping();
  Reader& preamble_reader();
  void report_bad_gzip();

  Emitter out_;
  const FormatTable& formats_;
  Tuning tuning_;
  Options options_;
  std::uint64_t start_ = 0;
  std::uint64_t taken_ = 0;
  bool looking_for_mark_ = true;
  std::size_t mark_matched_ = 0;
  bool finished_ = false;
  std::unique_ptr<Lookahead> lookahead_;  // until the format is decided
  std::unique_ptr<Scratch> scratch_;
  std::unique_ptr<Reader> preamble_;  // likewise, and only if it is needed
  std::unique_ptr<Reader> reader_;
  bool is_unwrapping_ = false;
  Framer framer_;
  Unwrapper unwrapper_;
  Watch watch_{out_, formats_, unwrapper_.wrapping()};
};

}  // namespace lifesax::core
