// A member of a zip or tar reads as the file itself does. Neither its name nor damage to the
// archive makes the command write outside its folder.
#include "pack.hpp"
#include "run_command.hpp"
#include "support/harness.hpp"
#include "support/workspace.hpp"
#include "targets.hpp"

namespace lifesax::fuzz {

void archive(std::string_view input) {
  Choices choices{input};
  const Workspace workspace;
  const std::size_t kind = choices.below(archive_names.size());
  const char* const file = archive_names.at(kind);
  const Reading reading{input};
  if (reading.has_all_runs() && reading.result.status == Status::ok && choices.one_in(2)) {
    const std::string packed = workspace.write(file, archive_of(kind, {{"a/b.rle", input}}));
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
  std::string bytes = archive_of(kind, {{start + name + ".rle", input}});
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
