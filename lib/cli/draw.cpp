// lifesax draw
#include "input.hpp"
#include "output_file.hpp"
#include "picture.hpp"
#include "report.hpp"

#include <unistd.h>

namespace lifesax::cli {

Exit draw(const Request& request, const std::string& file) {
  // Opened first, so that a bad name is not found out only after a long read.
  std::optional<OutputFile> png;
  if (!request.output.empty() && png.emplace(request.output).replaces(file)) {
    throw Failure{"the picture would replace " + display_name(file) + "; name another output"};
  }
  Report report{file, STDERR_FILENO, Report::Notes::hidden};
  Reporting<Raster> raster{report};
  const Result result = read_input(request, file, raster);
  tell(report.text());
  if (result.status == Status::unsupported) return Exit::failed;

  if (png) {
    png->stream() << png_picture(raster);
    png->commit();
  } else {
    if (request.files.size() > 1) standard_output() << display_name(file) + '\n';
    standard_output() << text_picture(raster, window_size());
  }
  return exit_for(result);
}

}  // namespace lifesax::cli
