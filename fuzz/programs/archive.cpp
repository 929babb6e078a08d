// A member of a zip or tar reads as the file itself does. Neither its name nor damage to the
// archive makes the command write outside its folder.
#include "run_command.hpp"
#include "support/harness.hpp"
#include "support/workspace.hpp"
#include "targets.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace lifesax::fuzz {
namespace {

constexpr std::array archive_names{"packed.zip", "packed.tar", "packed.tgz"};

// The kind is a place in that list.
std::string archive_of(std::size_t kind, const std::string& name, std::string_view contents) {
  std::string bytes(2 * contents.size() + 20'000, '\0');
  std::size_t size = 0;
  ::archive* const writer = archive_write_new();
  archive_write_set_format(writer, kind == 0 ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_TAR_GNUTAR);
  if (kind == 2) archive_write_add_filter_gzip(writer);
  archive_write_set_bytes_in_last_block(writer, 1);
  if (kind == 2) archive_write_set_options(writer, "!timestamp");
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  archive_entry* const entry = archive_entry_new();
  archive_entry_set_pathname(entry, name.c_str());
  archive_entry_set_mode(entry, AE_IFREG | 0644);
  archive_entry_set_size(entry, static_cast<std::int64_t>(contents.size()));
  archive_write_header(writer, entry);
  archive_write_data(writer, contents.data(), contents.size());
  archive_entry_free(entry);
  archive_write_free(writer);
  return bytes.substr(0, size);
}

}  // namespace

void archive(std::string_view input) {
  Choices choices{input};
  const Workspace workspace;
  const std::size_t kind = choices.below(archive_names.size());
  const char* const file = archive_names.at(kind);
  const Reading reading{input};
  if (reading.has_all_runs() && reading.result.status == Status::ok && choices.one_in(2)) {
    const std::string packed = workspace.write(file, archive_of(kind, "a/b.rle", input));
    require(run_command({"events", packed + "/a/b.rle"}).output ==
                run_command({"events", workspace.write("plain", input)}).output,
            "a member reads as the file itself");
    return;
  }

  // Each of these would land in the workspace if it were taken at its word.
  const std::string start =
      choices.pick(std::vector<std::string>{"../", "a/../../", workspace.path(""), ""});
  std::string name{input.substr(0, choices.below(20))};
  // A NUL would end the name, and libarchive writes nothing for an empty one.
  std::erase_if(name, [](char byte) { return byte == '/' || byte == '\0'; });
  std::string bytes = archive_of(kind, start + name + ".rle", input);
  for (std::size_t faults = choices.below(3); faults != 0; --faults)
    bytes[choices.below(bytes.size())] = static_cast<char>(choices.below(256));
  if (choices.one_in(4)) bytes.resize(choices.below(bytes.size()));
  run_command({"convert", workspace.write(file, bytes), "--to", "rle", "--max-cells", "5000",
               "--into", workspace.path("out")});
  for (const auto& entry : std::filesystem::directory_iterator{workspace.path("")}) {
    require(entry.path().filename() == file || entry.path().filename() == "out",
            "nothing is written outside the folder");
  }
}

}  // namespace lifesax::fuzz
