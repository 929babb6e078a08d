// lifesax fix
#include "cli/collections/sieve.hpp"
#include "cli/commands/checker.hpp"
#include "cli/input/stored_input.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/report.hpp"
#include "cli/output/terminal_text.hpp"
#include "cli/output/unified_diff.hpp"
#include "mend/mend.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace lifesax::cli {
namespace {

constexpr std::string_view advice_for_members = "it is inside an archive; unpack that first";

// What `check` says of a text, and what could still be done about it.
class Verdict final : public Checker {
 public:
  Verdict(const Request& request, const Input& input, int descriptor)
      : Checker{request}, report{request, input.name, descriptor} {}

  void on_version(const Version& /*version*/) override { has_first_line = true; }
  void on_header(const Header& /*header*/) override { has_first_line = true; }
  void on_description(const Description& text) override {
    has_first_line = has_first_line || text.kind == Description::Kind::name;
  }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    Checker::on_diagnostic(diagnostic);
    report.add(diagnostic);
    has_broken_gzip = has_broken_gzip || diagnostic.code == Code::bad_gzip ||
                      diagnostic.code == Code::trailing_bytes;
    if (!diagnostic.fix.edits.empty()) (diagnostic.fix.safe ? has_safe_edits : has_guesses) = true;
  }

  Report report;
  Result result;
  bool has_first_line = false;  // a version, a header or a name
  bool has_safe_edits = false;
  bool has_guesses = false;
  bool has_broken_gzip = false;
};

// Bytes with their line ends, for a pipe or a file as they are, and for a terminal spelled out.
void print_to(std::ostream& out, bool is_terminal,
              const std::function<void(std::ostream&)>& print) {
  TerminalText terminal{out};
  print(is_terminal ? terminal.stream() : out);
}

void write_text(const mend::Text& text, std::ostream& out) {
  text([&](mend::Origin origin, std::string_view bytes) {
    if (origin != mend::Origin::removed) out << bytes;
    return true;
  });
}

class Fixer {
 public:
  Fixer(const Request& request, const Input& input)
      : request_{request},
        input_{input},
        name_{display_name(input.name)},
        stored_{request, input} {}

  Exit run() {
    verdict_.emplace(request_, input_, descriptor());
    verdict_->result = stored_.read(*verdict_);
    if (input_.was_found && request_.splits_inputs() && !verdict_->result.format) throw NoPattern{};
    mend::Mending mending{stored_.text()};
    const bool has_edits = verdict_->has_safe_edits || (verdict_->has_guesses && request_.guesses);
    // A few stars or dots read as a pattern, and so does a `.gitignore`.
    if (has_edits && input_.was_found && !has_pattern_name(input_) && !verdict_->has_first_line) {
      say(verdict_->report.text() + name_ +
          ": not mended, since only its cells show it to be a pattern; name it to have it "
          "mended\n");
      return verdict_->exit(verdict_->result);
    }
    if (has_edits) mending = mend_input();
    if (!mending.edits.empty()) {
      verdict_.emplace(request_, input_, descriptor());
      verdict_->result = mend::read(mending.text, *verdict_, request_.reading);
    }
    deliver(mending);
    say(summary_of(mending) + verdict_->report.text());
    if (!mending.refusal.empty())
      throw Failure{name_ + " is left as it was: " + std::string{mending.refusal}};
    if (verdict_->has_guesses && !request_.guesses)
      say(name_ + ": --guess would write down what was assumed here, and so erase the evidence\n");
    return verdict_->exit(verdict_->result);
  }

 private:
  [[nodiscard]] mend::Mending mend_input() const {
    const auto refuse = [&](std::string_view reason) {
      return mend::Mending{stored_.text(), {}, reason};
    };
    if (!input_.archive.empty()) return refuse(advice_for_members);
    if (verdict_->has_broken_gzip) return refuse(mend::broken_gzip);
    if (!stored_.is_file() && !prints_result() && !request_.shows_diff)
      return refuse("it is no regular file; give it as standard input, with -");
    return mend::mend(stored_.text(), request_.reading,
                      request_.guesses ? mend::Guesses::applied : mend::Guesses::left);
  }

  void deliver(const mend::Mending& mending) const {
    const bool is_terminal = isatty(STDOUT_FILENO) != 0;
    if (prints_result()) {
      print_to(standard_output(), is_terminal,
               [&](std::ostream& out) { write_text(mending.text, out); });
    } else if (mending.edits.empty()) {
      // A file with nothing to mend is not touched.
    } else if (request_.shows_diff) {
      print_to(standard_output(), is_terminal, [&](std::ostream& out) {
        print_unified_diff(mending.text, given_name(input_.name), out);
      });
    } else {
      replace_file(mending.text);
    }
  }

  void replace_file(const mend::Text& text) const try {
    Destination destination{input_.name, stored_.is_gzip()};
    write_text(text, destination.stream());
    if (stamp() != stamp_)
      throw Failure{name_ + " is left as it was: it changed while it was being read"};
    destination.commit();
  } catch (const WriteFailure& failure) {
    // Each input has a file of its own, so the rest go on.
    throw Failure{failure.what()};
  }

  [[nodiscard]] std::string summary_of(const mend::Mending& mending) const {
    std::string list;
    for (const auto& [code, count] : mending.edits)
      list += fmt::format("{}{} ({} {})", list.empty() ? "" : ", ", name(code), count,
                          count == 1 ? "edit" : "edits");
    if (list.empty()) return list;
    return fmt::format("{}: {} {}\n", name_, request_.shows_diff ? "would mend" : "mended", list);
  }

  [[nodiscard]] std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp() const {
    std::error_code no_file;
    return {std::filesystem::last_write_time(input_.name, no_file),
            std::filesystem::file_size(input_.name, no_file)};
  }

  [[nodiscard]] bool prints_result() const { return input_.name == "-" && !request_.shows_diff; }
  // Messages keep out of the way of a diff or a pattern.
  [[nodiscard]] int descriptor() const {
    const bool prints_pattern = std::count(request_.files.begin(), request_.files.end(), "-") != 0;
    return request_.shows_diff || prints_pattern ? STDERR_FILENO : STDOUT_FILENO;
  }
  void say(const std::string& text) const {
    if (descriptor() == STDERR_FILENO) return tell(text);
    standard_output() << text;
  }

  const Request& request_;
  const Input& input_;
  std::string name_;
  std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp_ = stamp();
  StoredInput stored_;
  std::optional<Verdict> verdict_;
};

}  // namespace

Exit fix(const Request& request, const Input& input) try {
  // An archive that only lies in a folder is refused if it has something to mend.
  const auto names_archive = [&](const std::string& file) {
    return file == input.archive || file.starts_with(input.archive + '/');
  };
  if (!input.archive.empty() &&
      std::any_of(request.files.begin(), request.files.end(), names_archive))
    throw Failure{display_name(input.name) +
                  " is left as it was: " + std::string{advice_for_members}};
  return Fixer{request, input}.run();
} catch (const std::system_error& error) {
  throw Failure{display_name(input.name) + ": " + printable(error.what())};
}

}  // namespace lifesax::cli
