#include "io/byte_source.hpp"

#include <lifesax/run_reader.hpp>

namespace lifesax {

class RunReader::Impl {
 public:
  template <class Input>
  Impl(Input& input, const ReadOptions& options)
      : source{input, options.progress}, parser{options} {}

  void feed_parser() {
    const std::string_view chunk = source.read();
    has_ended = chunk.empty();
    has_ended ? parser.finish() : parser.feed(chunk);
  }

  io::ByteSource source;
  RunParser parser;
  bool has_ended = false;
};

RunReader::RunReader(const std::filesystem::path& path, const ReadOptions& options)
    : impl_{std::make_unique<Impl>(path, options)} {}
RunReader::RunReader(std::istream& input, const ReadOptions& options)
    : impl_{std::make_unique<Impl>(input, options)} {}
RunReader::~RunReader() = default;

RunBatch RunReader::next() {
  auto& [source, parser, has_ended] = *impl_;
  while (true) {
    const RunBatch batch = parser.next();
    if (parser.done()) return batch;
    source.report_progress();
    if (!batch.empty()) return batch;
    impl_->feed_parser();
  }
}

bool RunReader::next_pattern() {
  auto& [source, parser, has_ended] = *impl_;
  while (!parser.next_pattern()) {
    if (has_ended || !parser.done() || parser.result().stopped) return false;
    source.report_progress();
    impl_->feed_parser();
  }
  return true;
}

Result RunReader::result() const { return impl_->parser.result(); }
Summary RunReader::summary() const { return impl_->parser.summary(); }

}  // namespace lifesax
