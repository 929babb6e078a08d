#include "io/byte_source.hpp"
#include "io/puller.hpp"

#include <lifesax/run_reader.hpp>

namespace lifesax {

class RunReader::Impl : public io::Puller {
 public:
  using Puller::Puller;

  // Gives false if there is no source, or nothing more to take from it.
  bool feed_from_source() {
    if (!source || !needs_bytes()) return false;
    const std::string_view chunk = source->read();
    chunk.empty() ? finish() : feed(chunk);
    return true;
  }

  Puller& fed_by_caller() {
    if (source) throw std::logic_error{"this reader has an input of its own"};
    return *this;
  }

  std::optional<io::ByteSource> source;
};

RunReader::RunReader(const Options& options) : impl_{std::make_unique<Impl>(options)} {}

RunReader::RunReader(const std::filesystem::path& path, const Options& options)
    : RunReader{options} {
  impl_->source.emplace(path, options);
}

RunReader::RunReader(std::istream& input, const Options& options) : RunReader{options} {
  impl_->source.emplace(input, options);
}

RunReader::~RunReader() = default;

void RunReader::feed(std::string_view bytes) { impl_->fed_by_caller().feed(bytes); }
void RunReader::finish() { impl_->fed_by_caller().finish(); }

Runs RunReader::next() {
  while (true) {
    Runs batch = impl_->next();
    if (!batch.empty() || impl_->done() || !impl_->feed_from_source()) return batch;
  }
}

bool RunReader::next_pattern() {
  while (!impl_->next_pattern()) {
    if (!impl_->done() || !impl_->feed_from_source()) return false;
  }
  return true;
}

bool RunReader::done() const noexcept { return impl_->done(); }
Result RunReader::result() const { return impl_->result(); }
Summary RunReader::summary() const { return impl_->summary(); }

}  // namespace lifesax
