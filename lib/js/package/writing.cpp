// What writing.js calls.
#include "../binding/exchange.hpp"
#include "io/tasks.hpp"

#include <cstring>
#include <sstream>

namespace lifesax::js {
namespace {

Pattern& pattern() {
  static Pattern only;
  return only;
}

template <class Item>
void take_shared(std::vector<Item>& items) {
  items.resize(shared_bytes().size() / sizeof(Item));
  std::memcpy(items.data(), shared_bytes().data(), items.size() * sizeof(Item));
}

Summary summary_from(const Json& text) {
  Summary summary;
  summary.format = io::format_named(text["format"].get<std::string>());
  text["name"].get_to(summary.name);
  text["author"].get_to(summary.author);
  text["description"].get_to(summary.description);
  text["rule"].get_to(summary.rule);
  text["ruleDefinition"].get_to(summary.rule_definition);
  text["generation"].get_to(summary.generation);
  text["textCut"].get_to(summary.text_cut);
  const Json& written = text["asWritten"];
  if (written.contains("markers")) written["markers"].get_to(summary.markers);
  if (written.contains("unknownLines")) written["unknownLines"].get_to(summary.unknown_lines);
  if (written.contains("notes"))
    io::restore_notes(summary, written["notes"].get<std::vector<int>>());
  if (written.contains("gridShift")) {
    const auto [x, y] = written["gridShift"].get<std::array<std::string, 2>>();
    summary.grid_shift = {std::stoll(x), std::stoll(y)};
  }
  return summary;
}

}  // namespace

extern "C" {

// Each of these takes its part of the pattern from the shared buffer. The text is JSON.
void LIFESAX_EXPORT(setCells)() { take_shared(pattern().cells); }
void LIFESAX_EXPORT(setStates)() { take_shared(pattern().states); }
void LIFESAX_EXPORT(setText)() {
  const Json text = Json::parse(shared_text());
  pattern().summary = summary_from(text);
  pattern().status = text["isDamaged"].get<bool>() ? Status::damaged : Status::ok;
}

// Takes the name of a format from the shared buffer, and gives whether it is one that is written.
// It answers with a line that names the losses, and then the file. Past a limit, it traps.
bool LIFESAX_EXPORT(dump)() {
  const std::optional<Format> format = io::format_named(shared_text());
  if (!format || !core::format_table().row(*format).is_writable()) return false;
  std::ostringstream out;
  Json lost = Json::array();
  for (const Loss loss : save_stream(out, pattern(), *format, writer_limits))
    lost.push_back(name(loss));
  answer_json(lost);
  const std::string file = out.str();
  shared_bytes().push_back('\n');
  shared_bytes().insert(shared_bytes().end(), file.begin(), file.end());
  return true;
}

}  // extern "C"
}  // namespace lifesax::js
