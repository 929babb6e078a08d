#include "input.hpp"

#include "large_gzip.hpp"
#include "progress.hpp"
#include "terminal.hpp"

#include <system_error>

namespace lifesax::cli {

Result read_input(const Request& request, const std::string& file, Sink& whole_sink) {
  std::optional<Crop> crop;
  Sink& sink = request.region ? crop.emplace(whole_sink, *request.region) : whole_sink;
  ProgressBar bar{file};
  const Progress progress = [&](std::uint64_t bytes) { bar.update(bytes); };
  try {
    if (file == "-") return read_stdin(sink, request.reading, progress);
    if (const auto result = read_large_gzip(file, sink, request.reading, progress)) return *result;
    return read_file(file, sink, request.reading, progress);
  } catch (const std::system_error& error) {
    throw Failure{"cannot read " + display_name(file) + ": " + error.code().message()};
  }
}

std::string display_name(const std::string& file) {
  return file == "-" ? "<stdin>" : printable(file);
}

Exit exit_for(const Result& result) {
  if (result.status == Status::unsupported) return Exit::failed;
  return result.status == Status::damaged ? Exit::damaged : Exit::ok;
}

}  // namespace lifesax::cli
