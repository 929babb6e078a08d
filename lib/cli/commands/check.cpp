// lifesax check
#include "base/shortlist.hpp"
#include "cli/input/input.hpp"
#include "cli/output/json.hpp"
#include "cli/output/output.hpp"
#include "cli/output/report.hpp"

#include <unistd.h>

namespace lifesax::cli {
namespace {

// Keeps some of the diagnostics, and nothing else.
class Checker : public Sink {
 public:
  explicit Checker(const Request& request) : request_{request} { ignore_cells(); }

  // Rows come by the million, and an empty handler is quicker than the test in Sink's own.
  void on_row(const Row& /*row*/) override {}

  void on_diagnostic(const Diagnostic& diagnostic) override {
    has_failing_note = has_failing_note || request_.fails_by_note(diagnostic);
    kept.add(diagnostic);
  }

  base::Shortlist<> kept{SummaryOptions{}.max_diagnostics};
  bool has_failing_note = false;

 private:
  const Request& request_;
};

class CheckJob final : public Job {
 public:
  using Job::Job;

  Sink& sink() override { return checker_; }

  Exit finish(const Result& result) override {
    if (subject_.request.json) {
      JsonLine object{subject_, result};
      object.add_diagnostics(result, checker_.kept.items());
      object.print();
    } else if (!checker_.kept.items().empty()) {
      standard_output() << report_.text();
    }
    return std::max(exit_for(result), checker_.has_failing_note ? Exit::damaged : Exit::ok);
  }

 private:
  Report report_{subject_.input.name, STDOUT_FILENO};
  Reporting<Checker> checker_{report_, subject_.request};
};

}  // namespace

Exit check(const Request& request, const Input& input) {
  return run_jobs<CheckJob>(request, input);
}

}  // namespace lifesax::cli
