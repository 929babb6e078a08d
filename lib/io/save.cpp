#include "core/format.hpp"
#include "io/output_file.hpp"
#include "io/paths.hpp"

#include <lifesax/lifesax.hpp>

#include <ostream>

namespace lifesax {

std::vector<Loss> save(const std::filesystem::path& path, const Pattern& pattern,
                       std::optional<Format> format, const WriterOptions& options) {
  const std::string name = io::name_of(path.filename());
  if (!format) format = core::format_for_name(name);
  if (!format)
    throw std::invalid_argument{"the name " + printable(name) +
                                " does not say which format to write"};

  io::OutputFile file{path, name.ends_with(".gz") || name.ends_with(".GZ")};
  std::ostream out{&file};
  out.exceptions(std::ios::badbit);
  std::vector<Loss> losses = save_stream(out, pattern, *format, options);
  file.commit();
  return losses;
}

}  // namespace lifesax
