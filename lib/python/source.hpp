// Where a call from Python gets its bytes, while other Python threads run.
#pragma once

#include <pybind11/pybind11.h>
#include <lifesax/lifesax.hpp>

#include <chrono>
#include <istream>

namespace lifesax::python {

class Source : private std::streambuf {
 public:
  // Takes a path, as the bytes of its name, or a binary file. It needs the GIL, as does destroying
  // it.
  explicit Source(const pybind11::object& path_or_file);

  // These must be called within a WithoutGil. Ctrl-C makes them throw.
  Result read(Sink& sink, const Options& options);
  Pattern load(LoadOptions options);

 private:
  int_type underflow() override;
  void check_for_signals();

  std::optional<std::filesystem::path> path_;
  pybind11::object read_;
  std::string chunk_;
  std::istream stream_{this};
  std::chrono::steady_clock::time_point next_check_;
};

}  // namespace lifesax::python
