#include "grammar/rule.hpp"
#include "sinks/writer/encoder.hpp"
#include "sinks/writer/run_spool.hpp"

#include <array>

namespace lifesax {
namespace {

constexpr std::size_t max_text = std::size_t{1} << 20;

// A small file can stand for terabytes of output. So only this many cells are written as they
// come. The rest wait for the end and are weighed meanwhile, so a refusal comes before the work.
constexpr std::uint64_t cells_written_at_once = 65536;

constexpr std::string_view damage_remark =
    "Converted from a damaged file: cells may be wrong or missing.";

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
  return "writing the pattern needs more memory than the limit";
}

}  // namespace

std::string_view name(Loss loss) noexcept {
  constexpr auto names =
      std::to_array<std::string_view>({"name", "author", "description", "rule", "position",
                                       "states", "long text", "generation", "rule definition"});
  const auto index = static_cast<std::size_t>(loss);
  return index < names.size() ? names[index] : "unknown";
}

LimitError::LimitError(Limit limit) : std::runtime_error{message_for(limit)}, limit_{limit} {}

struct Writer::Impl {
  Impl(std::ostream& out, Format wanted, const WriterOptions& options)
      : format{wanted},
        page{{out, options.max_output}, sinks::Caption{max_text}, options, {}},
        encoder{make_encoder(format, page)},
        waiting{options.max_memory} {
    const bool given = options.always_count_cells || options.max_cells != WriterOptions{}.max_cells;
    max_cells = given || format != Format::rle ? options.max_cells : ~sinks::Count{0};
  }

  Format format;
  sinks::Page page;
  std::unique_ptr<sinks::Encoder> encoder;
  bool drops_marks = false;
  sinks::Count cells = 0;
  sinks::Count max_cells;
  sinks::RunSpool waiting;
  sinks::Count waiting_bytes = 0;
};

Writer::Writer(std::ostream& out, Format format, const WriterOptions& options)
    : impl_{std::make_unique<Impl>(out, format, options)} {}

Writer::~Writer() = default;

std::vector<Loss> Writer::losses() const {
  return {impl_->page.losses.begin(), impl_->page.losses.end()};
}

void Writer::on_description(const Description& description) {
  sinks::Page& page = impl_->page;
  if (description.kind != Description::Kind::rule_definition) return page.caption.add(description);
  (page.rule_definition += description.text) += description.last ? "\n" : "";
  if (page.rule_definition.size() > page.options.max_memory) {
    throw LimitError{LimitError::Limit::memory};
  }
}

void Writer::on_rule(const Rule& rule) {
  impl_->page.caption.set(rule);
  impl_->drops_marks = impl_->format != Format::rle && grammar::base_of_marked_rule(rule.text);
}

void Writer::on_generation(const Generation& generation) {
  impl_->page.caption.generation = generation.text;
}

void Writer::on_run(const Run& run) {
  Impl& self = *impl_;
  if (run.state != 1) self.page.has_states = true;
  if (self.drops_marks && run.state % 2 == 0) return;
  self.cells += run.length;
  if (self.cells > self.max_cells) throw LimitError{LimitError::Limit::cells};
  if (self.cells <= cells_written_at_once || !self.encoder->writes_at_once()) {
    return self.encoder->add(run);
  }
  self.waiting_bytes += self.encoder->least_bytes(run);
  self.page.out.expect(self.waiting_bytes);
  self.waiting.add(run.origin, run.length, run.state);
}

void Writer::on_end(const End& end) {
  if (end.status == Status::unsupported) return;
  Impl& self = *impl_;
  sinks::Page& page = self.page;
  if (end.status == Status::damaged && page.options.note_damage && self.format != Format::life106) {
    page.caption.lines.emplace(page.caption.lines.begin(), damage_remark);
  }
  self.waiting.replay([&](Point origin, std::uint64_t length, std::uint8_t state) {
    self.encoder->add({{}, origin, length, state});
  });
  self.encoder->finish();
  if (page.caption.cut) page.losses.insert(Loss::long_text);
  if (self.format != Format::rle) {
    if (page.caption.generation.find_first_of("123456789") != std::string::npos) {
      page.losses.insert(Loss::generation);
    }
    if (!page.rule_definition.empty()) page.losses.insert(Loss::rule_definition);
  }
  page.out.finish();
}

}  // namespace lifesax
