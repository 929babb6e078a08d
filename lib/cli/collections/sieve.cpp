#include "cli/collections/sieve.hpp"

#include "cli/input/input.hpp"
#include "cli/output/output.hpp"
#include "cli/output/output_file.hpp"

#include <set>

namespace lifesax::cli {
namespace {

// These often have a pattern inside them, or a line such as `x = 3`, without being one.
bool is_code_or_markup(const std::string& extension) {
  static const std::set<std::string> all{
      ".bat",  ".c",     ".cpp",  ".cs",   ".css", ".go",  ".h",    ".hpp", ".htm", ".html",
      ".java", ".js",    ".json", ".lua",  ".md",  ".pl",  ".py",   ".rb",  ".rs",  ".rule",
      ".sh",   ".table", ".toml", ".tree", ".ts",  ".xml", ".yaml", ".yml"};
  return all.contains(extension);
}

// Gives the extension before any `.gz`, in lower case. macOS keeps the attributes of `a.rle` in
// `._a.rle`, which gets an extension of its own here.
std::string extension_of(const Input& input) {
  const std::filesystem::path name = lower_case(input.name).filename();
  if (name.native().starts_with("._")) return "._";
  return (name.extension() == ".gz" ? name.stem() : name).extension();
}

// A large member may seem to be no pattern only because it is corrupt, which its checksum tells.
void check_rest_of_member(const Input& input) {
  std::string chunk(65536, '\0');
  for (std::streamsize count = 0;
       input.rest != nullptr && (count = input.rest->sgetn(chunk.data(), std::ssize(chunk))) != 0;)
    input.budget->spend(static_cast<std::uint64_t>(count), input.archive);
}

class Probe : public Sink {
 public:
  // A file that is named like a pattern only has to have a format.
  explicit Probe(bool trusting) : trusting_{trusting} {}

  void on_format(const Detection& detection) override {
    is_drawing_ = detection.format == Format::grid;
    if (trusting_) stop();
  }

  void on_row(const Row& /*row*/) override {}
  void on_runs(const Runs& /*runs*/) override {}
  void on_tree(const Tree& /*tree*/) override {}
  void on_end(const End& end) override { lines_ = end.span.line; }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    const Code code = diagnostic.code;
    if (code == Code::unsupported_format) refusal = diagnostic.message;
    // Only a part is looked at, so its end is no fault.
    if (code == Code::unexpected_end || code == Code::bad_gzip || code == Code::input_too_large)
      return;
    damaged_ = damaged_ || diagnostic.is_damage();
    // A file is not told to be a drawing unless it is mostly cells, so a few odd ones say little.
    if (code == Code::bad_cell && is_drawing_) return;
    if (diagnostic.is_damage() || code == Code::stray_text || code == Code::unknown_directive)
      ++faults_;
  }

  [[nodiscard]] bool is_mostly_faults() const {
    return damaged_ && faults_ > 1 && 3 * faults_ > lines_;
  }

  std::string_view refusal;

 private:
  bool trusting_;
  bool is_drawing_ = false;
  bool damaged_ = false;
  std::uint64_t faults_ = 0;
  std::uint64_t lines_ = 0;
};

}  // namespace

bool has_pattern_name(const Input& input) {
  static const std::set<std::string> all{".cells", ".l", ".lif", ".life", ".mc", ".mcl", ".rle"};
  return all.contains(extension_of(input));
}

bool seems_a_pattern(const Request& request, const Input& input) {
  const std::string extension = extension_of(input);
  if (is_code_or_markup(extension) || extension == "._") return false;

  // This many bytes leave room for long comments at the top, and for the window in which the format
  // is told.
  constexpr std::size_t looked_at = 128 << 10;
  const bool trusting = has_pattern_name(input);
  Probe probe{trusting};
  const Options options{.format = request.reading.format, .max_bytes = looked_at};
  if (input.archive.empty()) {
    read_buffer(first_bytes(input, looked_at + 1), probe, options);
  } else {
    read_buffer(input.head, probe, options);
  }
  if (!probe.refusal.empty() && (trusting || extension == ".zip")) {
    if (trusting) check_rest_of_member(input);
    tell("lifesax: skipped " + display_name(input.name) + ": " + std::string{probe.refusal} + '\n');
  }
  return probe.refusal.empty() && (trusting || !probe.is_mostly_faults());
}

}  // namespace lifesax::cli
