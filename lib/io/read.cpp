#include "io/byte_source.hpp"
#include "io/decoder.hpp"

namespace lifesax {
namespace {

Result read_all(io::ByteSource source, Sink& sink, const Options& options) {
  const auto decoder = std::make_unique<io::Decoder>(sink, options);
  for (std::string_view chunk; !(chunk = source.read()).empty() && decoder->feed(chunk);)
    source.report_progress();
  return decoder->finish();
}

}  // namespace

Result read_file(const std::filesystem::path& path, Sink& sink, const Options& options,
                 const Progress& progress) {
  return read_all({path, progress}, sink, options);
}

Result read_stdin(Sink& sink, const Options& options, const Progress& progress) {
  return read_all(io::ByteSource{progress}, sink, options);
}

Result read_stream(std::istream& input, Sink& sink, const Options& options,
                   const Progress& progress) {
  return read_all({input, progress}, sink, options);
}

class InflatingParser::Impl : public io::Decoder {
 public:
  using Decoder::Decoder;
};

InflatingParser::InflatingParser(Sink& sink, const Options& options)
    : impl_{std::make_unique<Impl>(sink, options)} {}
InflatingParser::~InflatingParser() = default;

Result InflatingParser::feed(std::string_view bytes) {
  impl_->feed(bytes);
  return impl_->result();
}

Result InflatingParser::finish() { return impl_->finish(); }

Result read_buffer(std::string_view bytes, Sink& sink, const Options& options) {
  const auto decoder = std::make_unique<io::Decoder>(sink, options);
  decoder->feed(bytes);
  return decoder->finish();
}

}  // namespace lifesax
