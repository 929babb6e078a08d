#include "gil.hpp"

#include <chrono>
#include <thread>

namespace lifesax::python {
namespace {

thread_local PyThreadState* this_thread_state = nullptr;

// Python's C functions throw nothing, so a call that unwinds is the thread being ended. This is
// never inlined, because a compiler may leave out the clean-up inside a noexcept caller.
template <class Call>
[[gnu::noinline]] void sleep_if_ended_in(const Call& call) {
  struct Sleeper {
    bool returned = false;
    ~Sleeper() {
      if (returned) return;
      for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
    }
  } sleeper;
  call();
  sleeper.returned = true;
}

}  // namespace

void release_gil() { this_thread_state = PyEval_SaveThread(); }

void retake_gil() {
  sleep_if_ended_in([] { PyEval_RestoreThread(this_thread_state); });
}

pybind11::object call_python(const pybind11::object& function, const pybind11::tuple& arguments) {
  PyObject* result = nullptr;
  sleep_if_ended_in([&] { result = PyObject_CallObject(function.ptr(), arguments.ptr()); });
  if (result == nullptr) throw pybind11::error_already_set{};
  return pybind11::reinterpret_steal<pybind11::object>(result);
}

}  // namespace lifesax::python
