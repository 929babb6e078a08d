// Runs a step if its scope is left by an exception.
#pragma once

namespace lifesax::core {

// A guard and not a catch, so that an exception that nobody catches ends the program with the sink
// still on the stack, where a debugger or a sanitizer shows it.
template <class Step>
class OnThrow {
 public:
  explicit OnThrow(Step step) : step_{step} {}
  OnThrow(const OnThrow&) = delete;
  OnThrow& operator=(const OnThrow&) = delete;
  ~OnThrow() {
    if (is_armed_) step_();
  }

  // Call this at the end of the scope.
  void dismiss() { is_armed_ = false; }

 private:
  Step step_;
  bool is_armed_ = true;
};

}  // namespace lifesax::core
