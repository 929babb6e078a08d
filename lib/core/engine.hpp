// The parser proper: skips a byte order mark, waits for the wrapping and the format, and then feeds
// the format's reader with the unwrapped lines.
#pragma once

#include "core/lookahead.hpp"
#include "core/unwrap/watch.hpp"

namespace lifesax::core {

class Engine {
 public:
  Engine(Sink& sink, const Options& options, const Tuning& tuning = {},
         const FormatTable& formats = format_table());
  ~Engine();

  Result feed(std::string_view bytes);
  Result finish(Ending ending = Ending::complete);

 private:
  template <class Step>
  Result unless_ended(Step step);

  std::string_view skip_byte_order_mark(std::string_view bytes);
  void give_up_on_byte_order_mark();
  void route(std::string_view bytes);
  void release_preamble();
  void decide(Ending ending);
  void start_unwrapping();
  Reader& preamble_reader();
  void report_bad_gzip();

  Emitter out_;
  const FormatTable& formats_;
  Tuning tuning_;
  Options options_;
  std::uint64_t taken_ = 0;
  bool looking_for_mark_ = true;
  std::size_t mark_matched_ = 0;
  bool finished_ = false;
  std::unique_ptr<Lookahead> lookahead_;  // until the format is decided
  std::unique_ptr<Reader> preamble_;      // likewise, and only if it is needed
  std::unique_ptr<Reader> reader_;
  bool is_unwrapping_ = false;
  Framer framer_;
  Unwrapper unwrapper_;
  Watch watch_{out_, formats_, unwrapper_.wrapping()};
};

}  // namespace lifesax::core
