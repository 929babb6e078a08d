#include "io/byte_source.hpp"
#include "io/pipeline.hpp"

namespace lifesax {
namespace {

Result read_all(io::ByteSource source, Sink& sink, const Options& options) {
  const auto pipeline = std::make_unique<io::Pipeline>(sink, options);
  for (std::string_view chunk; !pipeline->is_over() && !(chunk = source.read()).empty();)
    pipeline->feed(chunk);
  return pipeline->finish();
}

}  // namespace

Result read_file(const std::filesystem::path& path, Sink& sink, const Options& options) {
  return read_all({path, options}, sink, options);
}

Result read_stdin(Sink& sink, const Options& options) {
  return read_all(io::ByteSource{options}, sink, options);
}

Result read_stream(std::istream& input, Sink& sink, const Options& options) {
  return read_all({input, options}, sink, options);
}

Result read_buffer(std::string_view bytes, Sink& sink, const Options& options) {
  Parser parser{sink, options};
  parser.feed(bytes);
  return parser.finish();
}

}  // namespace lifesax
