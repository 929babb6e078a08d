// The compiled part of the Python package. lifesax/_core.pyi gives its types, and the package
// around it is what users call.
#include "gil.hpp"
#include "source.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

namespace lifesax::python {
namespace {

namespace py = pybind11;
using namespace py::literals;
using Sides = std::optional<std::array<std::int64_t, 4>>;
using Name = std::optional<std::string>;

std::optional<Format> format_named(const Name& name) {
  if (!name) return std::nullopt;
  for (const FormatInfo& format : all_formats()) {
    if (format.name == *name) return format.format;
  }
  throw py::value_error{"there is no format named " + printable(*name)};
}

std::optional<Box> box_of(const Sides& sides) {
  return sides ? std::optional{Box{(*sides)[0], (*sides)[1], (*sides)[2], (*sides)[3]}}
               : std::nullopt;
}

// A file's text may be in any encoding.
py::object text_of(const std::string& bytes) {
  return py::bytes{bytes}.attr("decode")("utf-8", "replace");
}

// The array takes over the vector's memory.
template <class Number, class Item>
py::array_t<Number> array_of(std::vector<Item> items, std::vector<py::ssize_t> shape) {
  auto* const kept = new std::vector<Item>{std::move(items)};
  const py::capsule owner{kept,
                          [](void* vector) { delete static_cast<std::vector<Item>*>(vector); }};
  return py::array_t<Number>{std::move(shape), reinterpret_cast<const Number*>(kept->data()),
                             owner};
}

template <class Number>
py::array_t<Number> column_of(std::vector<Number>& numbers) {
  const auto size = std::ssize(numbers);
  return array_of<Number>(std::exchange(numbers, {}), {size});
}

py::dict facts_of(const Summary& summary, Status status) {
  py::list description;
  for (const std::string& line : summary.description) description.append(text_of(line));
  py::list diagnostics;
  for (const Diagnostic& found : summary.diagnostics) {
    diagnostics.append(py::make_tuple(name(found.code), name(found.severity), found.span.offset,
                                      found.span.length, found.span.line, found.column,
                                      found.message));
  }
  const auto box = summary.box;
  return py::dict{
      "format"_a = summary.format ? py::cast(name(*summary.format)) : py::none{},
      "status"_a = name(status),
      "name"_a = text_of(summary.name),
      "author"_a = text_of(summary.author),
      "description"_a = description,
      "rule"_a = text_of(summary.rule),
      "rule_definition"_a = text_of(summary.rule_definition),
      "generation"_a = summary.generation,
      "population"_a = summary.population,
      "population_exact"_a = summary.population_exact,
      "box"_a = box ? py::object{py::make_tuple(box->left, box->top, box->right, box->bottom)}
                    : py::none{},
      "diagnostics"_a = diagnostics};
}

py::dict load_cells(const py::object& file, const Name& format, const Sides& region,
                    std::uint64_t max_cells, std::uint64_t max_bytes) {
  Source source{file};
  const LoadOptions options{format_named(format), box_of(region), max_cells, max_bytes};
  Pattern pattern;
  {
    const WithoutGil others_may_run;
    pattern = source.load(options);
  }
  py::dict facts = facts_of(pattern.summary, pattern.status);
  const auto size = std::ssize(pattern.cells);
  facts["cells"] = array_of<std::int64_t>(std::move(pattern.cells), {size, 2});
  facts["states"] = column_of(pattern.states);
  return facts;
}

// Hands the runs to a Python function, many thousands at a time, until it gives False.
class Batcher : public Sink {
 public:
  explicit Batcher(const py::object& take) : take_{take} { take_cells_in_bulk(); }

  void on_run(const Run& run) override {
    x_.push_back(run.origin.x);
    y_.push_back(run.origin.y);
    lengths_.push_back(run.length);
    states_.push_back(run.state);
    if (x_.size() >= batch_size) hand_over();
  }

  void on_runs(const Runs& runs) override {
    x_.insert(x_.end(), runs.x.begin(), runs.x.end());
    y_.insert(y_.end(), runs.y.begin(), runs.y.end());
    lengths_.insert(lengths_.end(), runs.lengths.begin(), runs.lengths.end());
    states_.insert(states_.end(), runs.states.begin(), runs.states.end());
    if (x_.size() >= batch_size) hand_over();
  }

  void on_end(const End& /*end*/) override {
    if (!x_.empty()) hand_over();
  }

 private:
  static constexpr std::size_t batch_size = 65536;

  void hand_over() {
    const WithGil gil;
    const py::tuple columns =
        py::make_tuple(column_of(x_), column_of(y_), column_of(lengths_), column_of(states_));
    if (!call_python(take_, columns).cast<bool>()) stop();
  }

  const py::object& take_;
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
  std::vector<std::uint64_t> lengths_;
  std::vector<std::uint8_t> states_;
};

// With a function to take the runs, it keeps no cells to count repeats by.
py::dict scan(const py::object& file, const Name& format, const Sides& region,
              std::uint64_t max_cells, std::uint64_t max_bytes, const py::object& take_runs) {
  Source source{file};
  Summarizer summarizer{{.max_memory = take_runs.is_none() ? SummaryOptions{}.max_memory : 0}};
  Batcher batcher{take_runs};
  Tee both{summarizer, batcher};
  Sink& wanted = take_runs.is_none() ? static_cast<Sink&>(summarizer) : both;
  std::optional<Crop> crop;
  Sink& sink = region ? crop.emplace(wanted, *box_of(region)) : wanted;
  const Options options{format_named(format), max_bytes, max_cells};
  Result result;
  {
    const WithoutGil others_may_run;
    result = source.read(sink, options);
  }
  return facts_of(summarizer.summary(), result.status);
}

std::vector<std::string_view> save_cells(
    const py::bytes& path, const Name& format,
    const py::array_t<std::int64_t, py::array::c_style>& cells,
    const py::array_t<std::uint8_t, py::array::c_style>& states, const py::dict& text) {
  Pattern pattern;
  const auto* const first = reinterpret_cast<const Point*>(cells.data());
  pattern.cells.assign(first, first + cells.size() / 2);
  pattern.states.assign(states.data(), states.data() + states.size());
  Summary& summary = pattern.summary;
  summary.format = format_named(text["format"].cast<Name>());
  summary.description = text["description"].cast<std::vector<std::string>>();
  for (const auto& [key, member] : {std::pair{"name", &Summary::name},
                                    {"author", &Summary::author},
                                    {"rule", &Summary::rule},
                                    {"generation", &Summary::generation},
                                    {"rule_definition", &Summary::rule_definition}}) {
    summary.*member = text[key].cast<std::string>();
  }
  const std::filesystem::path file{std::string{path}};
  const std::optional<Format> wanted = format_named(format);

  const WithoutGil others_may_run;
  std::vector<std::string_view> lost;
  for (const Loss loss : save(file, pattern, wanted)) lost.push_back(name(loss));
  return lost;
}

}  // namespace
}  // namespace lifesax::python

PYBIND11_MODULE(_core, module) {
  namespace py = pybind11;
  py::register_exception<lifesax::LimitError>(module, "LimitError", PyExc_ValueError);
  // With its number, Python makes it a FileNotFoundError or the like.
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError,
                      py::make_tuple(error.code().value(), lifesax::printable(error.what())).ptr());
    }
  });
  module.attr("version") = lifesax::library_version();
  module.def("load", lifesax::python::load_cells);
  module.def("scan", lifesax::python::scan);
  module.def("save", lifesax::python::save_cells);
}
