// Letting go of the GIL and taking it back, in a way that survives the end of the program.
//
// When Python exits, it ends each daemon thread that asks for the GIL, by unwinding its stack. That
// aborts the process inside pybind11's guards. Here such a thread sleeps until the process is gone.
#pragma once

#include <pybind11/pybind11.h>

namespace lifesax::python {

void release_gil();
// Takes back the GIL that this thread let go of.
void retake_gil();

// Calls Python code, which may let go of the GIL at any point.
pybind11::object call_python(const pybind11::object& function, const pybind11::tuple& arguments);

struct WithoutGil {
  WithoutGil() { release_gil(); }
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { retake_gil(); }
};

// It may be used only within a WithoutGil.
struct WithGil {
  WithGil() { retake_gil(); }
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { release_gil(); }
};

}  // namespace lifesax::python
