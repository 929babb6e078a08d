#include "cli/format_names.hpp"

namespace lifesax::cli {
namespace {

void add_to_list(std::string& list, std::string_view item) {
  (list += list.empty() ? "" : ", ") += item;
}

}  // namespace

std::string format_titles() {
  std::string list;
  for (const core::FormatRow& format : core::format_table().rows) add_to_list(list, format.title);
  return list;
}

std::string known_extensions() {
  std::string list;
  for (const core::FormatRow& format : core::format_table().rows) {
    for (const std::string_view extension : format.extensions) add_to_list(list, extension);
  }
  return list;
}

Format format_by_extension(const std::filesystem::path& name) {
  if (const auto format = core::format_for_name(name.native())) return *format;
  std::string names;
  for (const core::FormatRow& format : core::format_table().rows) {
    if (format.is_writable()) add_to_list(names, format.name);
  }
  throw Failure{"cannot tell which format to write: end the name in one of " + known_extensions() +
                "; or use --to with one of " + names};
}

}  // namespace lifesax::cli
