#include "cli/output/output_names.hpp"

#include "cli/collections/walk.hpp"
#include "cli/input/input.hpp"

#include <algorithm>

namespace lifesax::cli {
namespace {

namespace fs = std::filesystem;

std::string extension_for(std::optional<Format> format) {
  if (!format) return ".png";
  const auto extensions = core::format_table().row(*format).extensions;
  // Life 1.06 shares the extension of Life 1.05, and so cannot be asked for by it.
  return std::string{extensions.empty() ? ".lif" : extensions.front()};
}

fs::path real_path(const fs::path& path) try {
  return io::end_of_links(path);
} catch (const fs::filesystem_error&) {
  // Opening the file will fail too, and will name the cause.
  return path;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) create_directories(folder, error);
  if (error)
    throw Failure{"cannot make the folder " + display_name(folder) + ": " + error.message()};
}

}  // namespace

bool OutputNames::is_written_here(const Input& input) const {
  if (!input.was_found || !input.archive.empty()) return false;
  const auto claim = claims_.find(real_path(input.name));
  return claim != claims_.end() && claim->second.is_written;
}

bool OutputNames::claim(Input& input) {
  if (is_written_here(input)) return false;
  if (input.name == "-" && !request_.reading.each)
    throw Failure{"standard input has no name to give its output; leave out --into"};
  if (!input.place.has_filename() ||
      std::count(input.place.begin(), input.place.end(), "..") != 0) {
    throw Failure{display_name(input.name) + " would be written outside " +
                  display_name(request_.into) + ", so it is left out"};
  }
  const fs::path output = free_name_for(input);
  make_folder(output.parent_path());
  input.output = output;
  const fs::path real = real_path(output);
  // This comes first, so that the inputs are listed before any is converted in place.
  const bool is_taken = is_an_input(output) || converted_in_place_.contains(real);
  if (is_same_file(input.name, output))
    return !claims_.contains(real) && converted_in_place_.insert(real).second;
  if (is_taken) {
    input.reason_to_keep_output =
        "which is an input too, or lies in a folder of inputs; move that away, or choose another "
        "folder for --into";
  } else if (request_.reading.each && !request_.allow_loss) {
    // A number says nothing of what a file holds, so the next search gives the same names.
    input.reason_to_keep_output =
        "which holds something else; choose another folder for --into, or give --allow-loss";
  }
  claims_.emplace(real, Claim{input.name, !is_taken});
  return true;
}

// The first of `101.cells` and `101.rle` becomes `101.png`, and the second `101.rle.png`. Two
// patterns that would be converted to one name are more likely a mistake, so that is refused.
fs::path OutputNames::free_name_for(const Input& input) const {
  const std::string extension = extension_for(request_.to);
  const fs::path whole = request_.into / input.place.lexically_normal();
  fs::path usual = whole;
  if (lower_case(usual).extension() == ".gz") usual.replace_extension();
  usual.replace_extension(extension);
  const auto first = claims_.find(real_path(usual));
  if (first == claims_.end() || is_same_file(input.name, usual)) return usual;

  fs::path longer = whole.native() + extension;
  if (!request_.to && fs::path{first->second.input}.filename() != whole.filename() &&
      !claims_.contains(real_path(longer)))
    return longer;
  throw Failure{display_name(input.name) + " and " + display_name(first->second.input) +
                " would both become " + display_name(usual) + "; only the latter is written"};
}

bool OutputNames::is_an_input(const fs::path& file) {
  const std::optional<FileIdentity> identity = identity_of(file);
  if (identity && !inputs_) {
    inputs_.emplace();
    const auto add = [&](const Input& input) {
      if (const auto other = identity_of(input.name)) inputs_->insert(*other);
    };
    // The batch does not read what lies in --into. But where an input folder leads there, a pattern
    // may be someone's only copy. A picture can always be drawn again.
    const bool guards_into = request_.to && !request_.allow_loss;
    // The batch's own walk reports what cannot be read.
    const Finder finder{.take = add,
                        .fail = [](const std::string& /*message*/) {},
                        .avoided = guards_into ? "" : request_.into,
                        .opens_archives = false};
    for (const std::string& argument : request_.files) walk(argument, finder);
  }
  return identity && inputs_->contains(*identity);
}

}  // namespace lifesax::cli
