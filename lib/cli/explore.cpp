// lifesax explore
#include "input.hpp"
#include "output_file.hpp"
#include "report.hpp"
#include "terminal.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace lifesax::cli {

// The build generates it. It is empty unless the explorer was asked for.
std::string_view explorer_page();

namespace {

// lib/explorer/page/worker.js has the same limit.
constexpr std::size_t max_explored = std::size_t{64} << 20;
constexpr std::string_view file_slot = R"(<script id="file" type="text/plain">)";

// Only the diagnostics are wanted, so rows are not split into runs.
struct RowSkipper : Sink {
  void on_row(const Row& /*row*/) override {}
  void on_tree(const Tree& /*tree*/) override {}
};

[[noreturn]] void refuse_size(const std::string& file) {
  throw Failure{
      display_name(file) +
      " is over 64 MiB, which is all that the explorer takes; info and draw take any size"};
}

std::string contents(const Input& input) {
  std::string bytes = first_bytes(input, max_explored + 1);
  if (bytes.size() > max_explored) refuse_size(input.name);
  return bytes;
}

// No character of Base64 means anything to HTML, so nothing in a file can.
std::string base64(std::string_view bytes) {
  namespace boosted = boost::archive::iterators;
  using Encoder = boosted::base64_from_binary<boosted::transform_width<const char*, 6, 8>>;
  return {Encoder{bytes.data()}, Encoder{bytes.data() + bytes.size()}};
}

// In a folder of its own, which only its owner can read.
std::string temporary_page() {
  std::string folder = std::filesystem::temp_directory_path() / "lifesax-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) throw WriteFailure{folder, errno};
  return folder + "/explorer.html";
}

bool open_in_browser(std::string page) {
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), page.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  return posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
         waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

Exit explore(const Request& request, const Input& input) {
  const std::string& file = input.name;
  const std::string_view page = explorer_page();
  if (page.empty()) {
    throw Failure{
        "this build has no explorer. In the source folder, `cmake/run explore FILE` adds it; or "
        "install Emscripten and configure with -DLIFESAX_EXPLORER=ON"};
  }
  const std::string bytes = contents(input);
  Report report{file, STDERR_FILENO, Report::Notes::hidden};
  Reporting<RowSkipper> checker{report};
  Options options = request.reading;
  options.max_bytes = std::min<std::uint64_t>(options.max_bytes, max_explored + 1);
  const Result result = read_buffer(bytes, checker, options);
  if (result.offset > max_explored) refuse_size(file);
  tell(report.text());
  if (result.status == Status::unsupported) return Exit::failed;

  const std::string path = input.output.empty() ? temporary_page() : input.output;
  OutputFile out{path};
  if (out.replaces(input.path())) {
    throw Failure{"the page would replace " + display_name(file) + "; name another output"};
  }
  const std::size_t slot = page.find(file_slot) + file_slot.size();
  const std::string title = file == "-" ? "stdin" : std::filesystem::path{file}.filename();
  out.stream() << page.substr(0, slot) << base64(title) << ' '
               << base64(options.format ? name(*options.format) : "") << ' ' << base64(bytes)
               << page.substr(slot);
  out.commit();

  if (input.output.empty()) {
    tell("lifesax: wrote " + printable(path) + '\n');
    if (!open_in_browser(path))
      tell("lifesax: xdg-open started no browser; open that file in one\n");
  }
  return exit_for(result);
}

}  // namespace lifesax::cli
