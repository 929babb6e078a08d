#include "sinks/writer/encoder.hpp"

#include <array>
#include <deque>

namespace lifesax {
namespace {

constexpr std::size_t max_text = std::size_t{1} << 20;

// A few bytes of RLE can stand for terabytes of output. So from the first long run on, runs wait
// in a queue and are weighed as they join it: a small file is refused before it is expanded.
constexpr std::uint64_t long_run = 256;
constexpr std::size_t max_waiting = std::size_t{1} << 18;

std::unique_ptr<sinks::Encoder> make_encoder(Format format, sinks::Page& page) {
  if (format == Format::life105) return sinks::make_life105_encoder(page);
  if (format == Format::life106) return sinks::make_life106_encoder(page);
  if (format == Format::plaintext) return sinks::make_plaintext_encoder(page);
  if (format == Format::rle) return sinks::make_rle_encoder(page);
  throw std::invalid_argument{"a writer's format is life105, life106, plaintext or rle"};
}

const char* message_for(LimitError::Limit limit) {
  if (limit == LimitError::Limit::cells) return "the pattern has more live cells than the limit";
  if (limit == LimitError::Limit::output) return "the output would be larger than the limit";
  return "ordering the cells needs more memory than the limit";
}

}  // namespace

std::string_view name(Loss loss) noexcept {
  constexpr auto names = std::to_array<std::string_view>(
      {"name", "author", "description", "rule", "position", "states", "long text"});
  const auto index = static_cast<std::size_t>(loss);
  return index < names.size() ? names[index] : "unknown";
}

LimitError::LimitError(Limit limit) : std::runtime_error{message_for(limit)}, limit_{limit} {}

struct Writer::Impl {
  Impl(std::ostream& out, Format format, const WriterOptions& options)
      : page{{out, options.max_output}, sinks::Caption{max_text}, options, {}},
        encoder{make_encoder(format, page)} {}

  void release() {
    for (const Run& run : waiting) encoder->add(run);
    waiting.clear();
    waiting_bytes = 0;
  }

  sinks::Page page;
  std::unique_ptr<sinks::Encoder> encoder;
  sinks::Count cells = 0;
  std::deque<Run> waiting;
  sinks::Count waiting_bytes = 0;
};

Writer::Writer(std::ostream& out, Format format, const WriterOptions& options)
    : impl_{std::make_unique<Impl>(out, format, options)} {}

Writer::~Writer() = default;

std::vector<Loss> Writer::losses() const {
  return {impl_->page.losses.begin(), impl_->page.losses.end()};
}

void Writer::on_description(const Description& description) {
  impl_->page.caption.add(description);
}
void Writer::on_rule(const Rule& rule) { impl_->page.caption.set(rule); }

void Writer::on_run(const Run& run) {
  Impl& self = *impl_;
  self.cells += run.length;
  if (self.cells > self.page.options.max_cells) throw LimitError{LimitError::Limit::cells};
  if (run.state != 1) self.page.has_states = true;
  if (self.waiting.empty() && run.length < long_run) return self.encoder->add(run);

  self.waiting_bytes += self.encoder->least_bytes(run);
  self.page.out.expect(self.waiting_bytes);
  self.waiting.push_back(run);
  if (self.waiting.size() == max_waiting) self.release();
}

void Writer::on_end(const End& end) {
  if (end.status == Status::unsupported) return;
  impl_->release();
  impl_->encoder->finish();
  if (impl_->page.caption.cut) impl_->page.losses.insert(Loss::long_text);
  impl_->page.out.finish();
}

}  // namespace lifesax
