// "Save as": the file is read again, into a writer.
#pragma once

#include "io/pipeline.hpp"
#include "json.hpp"

namespace lifesax::explorer {

// Past a writer's limit, WebAssembly traps. So each conversion gets an instance of its own.
class Conversion {
 public:
  // `show_life` is called now and then while the output is written.
  Conversion(std::optional<Format> from, std::uint64_t nth, Format to, const Box& region,
             void (*show_life)())
      : to_{to},
        writer_{[this, show_life](std::string_view bytes) {
                  show_life();
                  output_ += bytes;
                  checker_.feed(bytes);
                },
                to, js::writer_limits},
        parser_{both_, {.format = from, .region = region, .max_cells = max_cells, .nth = nth}} {}

  bool feed(std::string_view bytes) { return !parser_.feed(bytes).stopped; }

  // Gives what the output holds and what it lacks, or null if there were too many cells.
  Json finish(Ending ending) {
    if (parser_.finish(ending).status == Status::unsupported) return nullptr;
    checker_.finish();
    const Summary source = source_.summary();
    const Summary saved = saved_.summary();
    const bool holds_marks = core::format_table().row(to_).writing.holds_states;
    Json lost = Json::array();
    for (const Loss loss : writer_.losses()) lost.push_back(name(loss));
    return {{"population", std::to_string(saved.population)},
            {"marksLeftOut", holds_marks ? 0 : source.population - source.live_population},
            {"lost", lost},
            {"whyGollyRefuses", why_golly_refuses(saved.rule, to_)}};
  }

  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  static constexpr std::uint64_t max_cells = 50'000'000;

  Format to_;
  std::string output_;
  // The output is read back, so that what the page says of it is true of its very bytes.
  Summarizer saved_;
  io::Pipeline checker_{saved_, {.format = to_}};
  Writer writer_;
  Summarizer source_;
  Tee both_{source_, writer_};
  io::Pipeline parser_;
};

}  // namespace lifesax::explorer
