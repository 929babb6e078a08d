#include "source.hpp"

#include "gil.hpp"

#include <cerrno>

namespace lifesax::python {

namespace py = pybind11;

FileOrStream::FileOrStream(const py::object& path_or_file, py::object progress)
    : progress_{std::move(progress)} {
  if (py::isinstance<py::bytes>(path_or_file)) {
    path_ = path_or_file.cast<std::string>();
  } else {
    read_ = path_or_file.attr("read");
  }
}

decltype(Options::progress) FileOrStream::progress() {
  return [this](std::uint64_t bytes) {
    // A read that a signal has interrupted may block for ever when it is tried again.
    const bool was_interrupted = std::exchange(errno, 0) == EINTR;
    const bool has_news = !progress_.is_none() && std::exchange(reported_bytes_, bytes) != bytes;
    const auto now = std::chrono::steady_clock::now();
    if (now < next_check_ && !was_interrupted && !has_news) return;
    next_check_ = now + check_interval;
    const WithGil gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
    if (has_news) call_python(progress_, py::make_tuple(bytes));
  };
}

// The chunks are large, since each one costs a wait for the GIL.
FileOrStream::int_type FileOrStream::underflow() {
  const WithGil gil;
  const py::object chunk = call_python(read_, py::make_tuple(1 << 20));
  if (!py::isinstance<py::bytes>(chunk))
    throw py::type_error{"the file must be opened in binary mode"};
  chunk_ = chunk.cast<std::string>();
  setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
  return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
}

}  // namespace lifesax::python
