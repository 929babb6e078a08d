#include "cli/output/output_names.hpp"

#include "cli/input/input.hpp"
#include "cli/output/output_file.hpp"

#include <algorithm>

namespace lifesax::cli {
namespace {

namespace fs = std::filesystem;

std::string extension_for(std::optional<Format> format) {
  if (!format) return ".png";
  const auto extensions = all_formats()[static_cast<std::size_t>(*format)].extensions;
  // Life 1.06 shares the extension of Life 1.05, and so cannot be asked for by it.
  return std::string{extensions.empty() ? ".lif" : extensions.front()};
}

bool is_within(const fs::path& path, const fs::path& top) {
  return std::mismatch(top.begin(), top.end(), path.begin(), path.end()).first == top.end();
}

}  // namespace

std::string OutputNames::claim(const Input& input) {
  const std::string shown = display_name(input.name);
  if (input.name == "-")
    throw Failure{"standard input has no name to give its output; leave out --into"};
  if (!input.place.has_filename() ||
      std::count(input.place.begin(), input.place.end(), "..") != 0) {
    throw Failure{shown + " would be written outside " + display_name(request_.into) +
                  ", so it is left out"};
  }
  fs::path output = (request_.into / input.place).lexically_normal();
  if (lower_case(output).extension() == ".gz") output.replace_extension();
  output.replace_extension(extension_for(request_.to));

  if (const auto [earlier, is_new] = claimed_.emplace(output, input.name); !is_new) {
    throw Failure{shown + " and " + display_name(earlier->second) + " would both become " +
                  display_name(output) + "; only the latter is written"};
  }
  std::error_code error;
  if (exists(output, error) && !equivalent(output, input.name, error) && is_an_input(output)) {
    throw Failure{shown + " would replace " + display_name(output) + ", which is an input too"};
  }
  create_directories(output.parent_path(), error);
  return output;
}

bool OutputNames::is_an_input(const fs::path& file) {
  std::error_code error;
  for (std::size_t index = arguments_.size(); index < request_.files.size(); ++index) {
    arguments_.push_back(fs::canonical(request_.files[index], error));
  }
  const fs::path real = canonical(file, error);
  const fs::path into = fs::canonical(request_.into, error);
  return std::any_of(arguments_.begin(), arguments_.end(), [&](const fs::path& argument) {
    // A walk does not enter the folder of outputs, unless it starts there.
    const bool avoided = argument != into && is_within(into, argument) && is_within(real, into);
    return !argument.empty() && is_within(real, argument) && !avoided;
  });
}

}  // namespace lifesax::cli
