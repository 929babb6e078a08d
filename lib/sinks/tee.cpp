#include <lifesax/tee.hpp>

namespace lifesax {

Tee::Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks) {
  for (Sink& sink : sinks) add(sink);
}

void Tee::on_row(const Row& row) { pass(&Sink::on_row, row); }

}  // namespace lifesax
