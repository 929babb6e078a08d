// lifesax check
#include "cli/input/input.hpp"
#include "cli/output/json.hpp"
#include "cli/output/output.hpp"
#include "cli/output/report.hpp"

#include <unistd.h>

namespace lifesax::cli {
namespace {

// Receives every event, and keeps only the first diagnostics.
class Checker : public Sink {
 public:
  void on_row(const Row& /*row*/) override {}
  void on_runs(const Runs& /*runs*/) override {}
  void on_tree(const Tree& /*tree*/) override {}

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (first.size() < SummaryOptions{}.max_diagnostics)
      first.emplace_back(diagnostic).excerpt = {};
  }

  std::vector<Diagnostic> first;
};

}  // namespace

Exit check(const Request& request, const Input& input) {
  const std::string& file = input.name;
  Report report{file, STDOUT_FILENO};
  Reporting<Checker> sink{report};
  const Result result = read_input(request, input, sink);

  if (request.json) {
    Json object = json_head(file, result);
    add_diagnostics(object, result, sink.first);
    print_json(object);
  } else {
    standard_output() << report.text();
  }
  return std::max(exit_for(result), request.strict && result.notes != 0 ? Exit::damaged : Exit::ok);
}

}  // namespace lifesax::cli
