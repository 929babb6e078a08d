// Where a call from Python gets its bytes, while other Python threads run.
#pragma once

#include <pybind11/pybind11.h>
#include <lifesax/lifesax.hpp>

#include <chrono>
#include <istream>

namespace lifesax::python {

// Making and destroying a source needs the GIL. Reading from it must be done within a WithoutGil.
class FileOrStream : private std::streambuf {
 public:
  // Takes a path, as the bytes of its name, or a binary file. `progress` is a function or None.
  FileOrStream(const pybind11::object& path_or_file, pybind11::object progress);

  // Calls `use` with the path or the stream.
  template <class Use>
  auto visit(Use use) {
    return path_ ? use(*path_) : use(stream_);
  }

  // The function that it gives calls the user's, and throws if Ctrl-C was pressed.
  decltype(Options::progress) progress();

 private:
  int_type underflow() override;

  std::optional<std::filesystem::path> path_;
  pybind11::object read_;
  pybind11::object progress_;
  std::string chunk_;
  std::istream stream_{this};
  std::uint64_t reported_bytes_ = 0;
  std::chrono::steady_clock::time_point next_check_ =
      std::chrono::steady_clock::now() + check_interval;

  // Taking the GIL may mean waiting for another thread, so signals are looked for only this often.
  static constexpr std::chrono::milliseconds check_interval{50};
};

}  // namespace lifesax::python
