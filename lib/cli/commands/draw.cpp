// lifesax draw
#include "cli/input/input.hpp"
#include "cli/output/output_file.hpp"
#include "cli/output/report.hpp"
#include "cli/pictures/picture.hpp"

#include <unistd.h>

#include <bit>
#include <set>

namespace lifesax::cli {
namespace {

void refuse_other_picture_formats(const std::string& output) {
  static const std::set<std::string> others{
      ".avif", ".bmp",  ".emf", ".eps",  ".gif",  ".gz",  ".heic", ".htm", ".html",
      ".ico",  ".jfif", ".jp2", ".jpe",  ".jpeg", ".jpg", ".jxl",  ".pam", ".pbm",
      ".pcx",  ".pdf",  ".pgm", ".pnm",  ".ppm",  ".ps",  ".psd",  ".qoi", ".svg",
      ".svgz", ".tga",  ".tif", ".tiff", ".webp", ".wmf", ".xbm",  ".xpm"};
  const std::string extension = lower_case(output).extension();
  if (others.contains(extension)) {
    throw Failure{"draw writes PNG, not " + extension + "; end the name in .png"};
  }
}

// The rule tells which states are only marks.
struct RasterWithRule : Raster {
  using Raster::Raster;

  void on_rule(const Rule& event) override { rule = describe_rule(event.text); }

  RuleDescription rule;
};

}  // namespace

Exit draw(const Request& request, const Input& input) {
  const std::string& file = input.name;
  refuse_other_picture_formats(input.output);
  // Opened first, so that a bad name is not found out only after a long read.
  std::optional<OutputFile> png;
  if (!input.output.empty() && png.emplace(input.output).replaces(input.path())) {
    throw Failure{"the picture would replace " + display_name(file) + "; name another output"};
  }
  if (png && png->is_terminal())
    throw Failure{"a PNG is not for a terminal; leave out -o, or name a file"};
  Report report{file, STDERR_FILENO, Report::Notes::hidden};
  const std::uint32_t side = png ? request.size.value_or(usual_picture_side) : usual_picture_side;
  Reporting<RasterWithRule> raster{report, std::bit_floor(side)};
  const Result result = read_input(request, input, raster);
  tell(report.text());
  if (result.status == Status::unsupported) return Exit::failed;

  if (png) {
    png->stream() << png_picture(raster, raster.rule, request.size);
    png->commit_for(input);
  } else {
    if (is_one_of_several(request, input)) standard_output() << display_name(file) + '\n';
    standard_output() << text_picture(raster, raster.rule, window_size(),
                                      takes_colour(STDOUT_FILENO));
  }
  return exit_for(result);
}

}  // namespace lifesax::cli
