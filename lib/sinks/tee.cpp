#include <lifesax/tee.hpp>

#include <utility>

namespace lifesax {

Tee::Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks) {
  for (Sink& sink : sinks) add(sink);
}

void Tee::add(Sink& sink) {
  sink.stopped_ = false;
  sinks_.emplace_back(sink);
}

template <class Event>
void Tee::forward(void (Sink::*handler)(const Event&), const Event& event) {
  for (Sink& sink : sinks_) {
    (sink.*handler)(event);
    if (std::exchange(sink.stopped_, false)) stop();
  }
}

void Tee::on_format(const Detection& detection) { forward(&Sink::on_format, detection); }
void Tee::on_version(const Version& version) { forward(&Sink::on_version, version); }
void Tee::on_description(const Description& description) {
  forward(&Sink::on_description, description);
}
void Tee::on_rule(const Rule& rule) { forward(&Sink::on_rule, rule); }
void Tee::on_header(const Header& header) { forward(&Sink::on_header, header); }
void Tee::on_block(const Block& block) { forward(&Sink::on_block, block); }
void Tee::on_row(const Row& row) { forward(&Sink::on_row, row); }
void Tee::on_run(const Run& run) { forward(&Sink::on_run, run); }
void Tee::on_diagnostic(const Diagnostic& diagnostic) { forward(&Sink::on_diagnostic, diagnostic); }
void Tee::on_end(const End& end) { forward(&Sink::on_end, end); }
void Tee::on_generation(const Generation& generation) { forward(&Sink::on_generation, generation); }

}  // namespace lifesax
