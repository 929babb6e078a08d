#include "cli/collections/walk.hpp"

#include "cli/input/input.hpp"
#include "cli/output/destination.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace lifesax::cli {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
 public:
  explicit FolderWalk(const Finder& finder) : finder_{finder} {}

  // NOLINTNEXTLINE(misc-no-recursion): the system limits how long a path may be
  void enter(const fs::path& folder, const fs::path& place) {
    std::error_code error;
    const fs::path real = canonical(folder, error);
    if (std::count(open_.begin(), open_.end(), real) != 0) {
      return finder_.fail(display_name(folder) +
                          " is a link back to a folder above it, and is not followed");
    }
    // Links can lead to one folder in countless ways, so each is read once.
    if (!error && !seen_.insert(real).second) return;

    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator at{folder, error}; !error && at != fs::directory_iterator{};
         at.increment(error))
      entries.push_back(*at);
    if (error) return finder_.fail("cannot read " + display_name(folder) + ": " + error.message());
    std::sort(entries.begin(), entries.end(),
              [](const auto& a, const auto& b) { return a.path().native() < b.path().native(); });

    open_.push_back(real);
    for (const fs::directory_entry& entry : entries) {
      Input found{entry.path(), place / entry.path().filename(), true};
      if (io::is_temporary_name(entry.path())) continue;
      if (entry.is_directory(error)) {
        if (!equivalent(entry.path(), finder_.avoided, error)) enter(entry.path(), found.place);
      } else if (error) {
        finder_.fail("cannot read " + display_name(found.name) + ": " + error.message());
      } else if (!entry.is_regular_file(error)) {
        // Opening a pipe or a device could wait for ever.
      } else if (has_archive_name(found.name)) {
        walk_archive(found, "", finder_);
      } else {
        finder_.take(std::move(found));
      }
    }
    open_.pop_back();
  }

 private:
  const Finder& finder_;
  std::vector<fs::path> open_;
  std::set<fs::path> seen_;
};

}  // namespace

bool has_archive_name(const std::string& name) {
  const std::string lowered = lower_case(name);
  constexpr std::array endings{".zip",    ".gar",     ".tar",    ".tgz",
                               ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"};
  // Golly calls its zips `.gar`. macOS keeps the attributes of `a.zip` in `._a.zip`.
  return !fs::path{name}.filename().native().starts_with("._") &&
         std::any_of(endings.begin(), endings.end(),
                     [&](const char* ending) { return lowered.ends_with(ending); });
}

void walk(const std::string& argument, const Finder& finder) {
  std::error_code error;
  const fs::file_status status =
      argument == "-" ? fs::file_status{fs::file_type::fifo} : fs::status(argument, error);
  if (is_directory(status)) return FolderWalk{finder}.enter(argument, {});
  if (is_regular_file(status) && has_archive_name(argument))
    return walk_archive({argument}, "", finder);
  for (std::size_t slash = argument.find('/'); !exists(status) && slash != std::string::npos;
       slash = argument.find('/', slash + 1)) {
    const std::string start = argument.substr(0, slash);
    if (has_archive_name(start) && fs::is_regular_file(start, error))
      return walk_archive({start}, argument.substr(slash + 1), finder);
  }
  finder.take({argument, fs::path{argument}.filename()});
}

void with_one_input(const Request& request, const std::string& argument,
                    const std::function<void(Input input)>& use) {
  const auto refuse = [&] {
    throw Failure{display_name(argument) + " is a folder or an archive; name one pattern in it" +
                  (request.could_use_into ? ", or use --into" : "")};
  };
  bool used = false;
  walk(argument,
       {[&](Input input) {
          if (input.was_found) refuse();
          if (!std::exchange(used, true)) use(std::move(input));
        },
        [](const std::string& message) { throw Failure{message}; }, "", request.max_archive_bytes});
  if (!used) refuse();
}

}  // namespace lifesax::cli
