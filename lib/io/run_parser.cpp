// The pipeline under every pulled reader, and so under load and the packages:
// inflate, parse, crop, turn, and then sum up and queue the runs.
#include "io/decoder.hpp"
#include "io/pattern_queue.hpp"

#include <lifesax/crop.hpp>
#include <lifesax/tee.hpp>

#include <stdexcept>

namespace lifesax {

class RunParser::Impl {
 public:
  explicit Impl(const ReadOptions& options)
      : summarizer_{options.summary},
        decoder_{connect(options), options.parser, options.inflates} {}

  void feed(std::string_view bytes) {
    if (ending_ || has_parsed_all_) return;
    if (has_bytes_) throw std::logic_error{"take batches until one is empty before feeding more"};
    bytes_ = bytes;
    has_bytes_ = true;
  }

  void finish(Ending ending) { ending_ = ending_.value_or(ending); }

  RunBatch next() {
    while (!done) {
      io::PatternQueue::Entry* const pattern = patterns_ ? patterns_->current() : nullptr;
      if (const RunBatch batch = (pattern != nullptr ? pattern->runs : queue_).take();
          !batch.empty())
        return batch;
      if (pattern != nullptr && (pattern->has_ended || has_parsed_all_)) {
        conclude(*pattern);
      } else if (has_parsed_all_) {
        conclude();
      } else if (!parse_more()) {
        break;
      }
    }
    return {};
  }

  bool next_pattern() {
    if (!patterns_) return false;
    patterns_->leave_current();
    while ((done = !patterns_->enter_next()) && !has_parsed_all_ && parse_more()) {
    }
    return !done;
  }

  [[nodiscard]] Result result() const {
    const Result of_input = transformer_ ? transformer_->amend(result_) : result_;
    return patterns_ ? patterns_->result().value_or(of_input) : of_input;
  }
  [[nodiscard]] Summary summary() const {
    return patterns_ ? patterns_->summary() : summarizer_.summary();
  }

  bool done = false;

 private:
  Sink& connect(const ReadOptions& options) {
    if (options.parser.each) {
      tee_.add(patterns_.emplace(options));
      done = true;
    } else {
      tee_.add(summarizer_);
      if (options.gives_runs) tee_.add(queue_);
    }
    if (options.observer != nullptr) tee_.add(*options.observer);
    Sink* first = &tee_;
    if (options.transform.changes_cells()) first = &transformer_.emplace(tee_, options.transform);
    return options.region ? crop_.emplace(*first, *options.region) : *first;
  }

  // Gives false if that needs more bytes.
  bool parse_more() {
    const bool has_parsed = decoder_.step(bytes_);
    result_ = decoder_.result();
    if (has_parsed) return true;
    if (!ending_ && !decoder_.is_over()) return has_bytes_ = false;
    result_ = decoder_.finish(ending_.value_or(Ending::complete));
    return has_parsed_all_ = true;
  }

  void conclude() {
    done = true;
    const std::optional<Diagnostic> refusal = queue_.late_refusal();
    if (!refusal) return;
    tee_.on_diagnostic(*refusal);
    result_.status = Status::unsupported;
    result_.stopped = true;
  }

  void conclude(io::PatternQueue::Entry& pattern) {
    done = true;
    const std::optional<Diagnostic> refusal = pattern.runs.late_refusal();
    if (!refusal) return;
    pattern.summary.diagnostics.push_back(*refusal);
    pattern.result.status = Status::unsupported;
    pattern.result.stopped = true;
  }

  Summarizer summarizer_;
  Result result_;
  std::optional<io::PatternQueue> patterns_;  // under Options::each, in the place of the other two
  io::RunQueue queue_;
  Tee tee_;
  std::optional<Transformer> transformer_;
  std::optional<Crop> crop_;
  io::Decoder decoder_;
  std::string_view bytes_;
  bool has_bytes_ = false;  // some of which may still wait, here or in the inflater
  std::optional<Ending> ending_;
  bool has_parsed_all_ = false;
};

RunParser::RunParser(const ReadOptions& options) : impl_{std::make_unique<Impl>(options)} {}
RunParser::~RunParser() = default;

void RunParser::feed(std::string_view bytes) { impl_->feed(bytes); }
void RunParser::finish(Ending ending) { impl_->finish(ending); }
RunBatch RunParser::next() { return impl_->next(); }
bool RunParser::next_pattern() { return impl_->next_pattern(); }
bool RunParser::done() const noexcept { return impl_->done; }
Result RunParser::result() const { return impl_->result(); }
Summary RunParser::summary() const { return impl_->summary(); }

}  // namespace lifesax
