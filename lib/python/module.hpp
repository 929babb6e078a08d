// The compiled part of the Python package. lifesax/_core.pyi gives its types, and the package
// around it is what users call.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/stl.h>
#include <lifesax/lifesax.hpp>

namespace lifesax::python {

namespace py = pybind11;

// Takes a format's name or None. An unknown name is a ValueError.
std::optional<Format> format_from(const py::handle& name);

void define_reading(py::module_& module);
void define_writing(py::module_& module);

}  // namespace lifesax::python
