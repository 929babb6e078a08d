#include "io/byte_source.hpp"

#include <lifesax/run_reader.hpp>

namespace lifesax {

class RunReader::Impl {
 public:
  template <class Input>
  Impl(Input& input, const ReadOptions& options)
      : source{input, options.progress}, parser{options} {}

  io::ByteSource source;
  RunParser parser;
};

RunReader::RunReader(const std::filesystem::path& path, const ReadOptions& options)
    : impl_{std::make_unique<Impl>(path, options)} {}
RunReader::RunReader(std::istream& input, const ReadOptions& options)
    : impl_{std::make_unique<Impl>(input, options)} {}
RunReader::~RunReader() = default;

RunBatch RunReader::next() {
  auto& [source, parser] = *impl_;
  while (true) {
    const RunBatch batch = parser.next();
    if (parser.done()) return batch;
    source.report_progress();
    if (!batch.empty()) return batch;
    const std::string_view chunk = source.read();
    chunk.empty() ? parser.finish() : parser.feed(chunk);
  }
}

Result RunReader::result() const { return impl_->parser.result(); }
Summary RunReader::summary() const { return impl_->parser.summary(); }

}  // namespace lifesax
