#include "source.hpp"

#include "gil.hpp"

namespace lifesax::python {

namespace py = pybind11;

Source::Source(const py::object& path_or_file) {
  if (py::isinstance<py::bytes>(path_or_file)) {
    path_ = path_or_file.cast<std::string>();
  } else {
    read_ = path_or_file.attr("read");
  }
}

Result Source::read(Sink& sink, const Options& options) {
  const Progress progress = [this](std::uint64_t /*bytes*/) { check_for_signals(); };
  return path_ ? read_file(*path_, sink, options, progress)
               : read_stream(stream_, sink, options, progress);
}

Pattern Source::load(LoadOptions options) {
  options.progress = [this](std::uint64_t /*bytes*/) { check_for_signals(); };
  return path_ ? lifesax::load(*path_, options) : load_stream(stream_, options);
}

// Taking the GIL may mean waiting for another thread, so it is done for large chunks and seldom.
Source::int_type Source::underflow() {
  const WithGil gil;
  const py::object chunk = call_python(read_, py::make_tuple(1 << 20));
  if (!py::isinstance<py::bytes>(chunk))
    throw py::type_error{"the file must be opened in binary mode"};
  chunk_ = chunk.cast<std::string>();
  setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
  return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
}

void Source::check_for_signals() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_check_) return;
  next_check_ = now + std::chrono::milliseconds{50};
  const WithGil gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
}

}  // namespace lifesax::python
