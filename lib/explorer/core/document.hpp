// One file, read through the C API.
#pragma once

#include "index.hpp"

#include <nlohmann/json.hpp>

#include <memory>
#include <string_view>

namespace lifesax::explorer {

// 64-bit numbers go into it as strings, which JavaScript turns into BigInts.
using Json = nlohmann::json;

class Document {
 public:
  // The format is one of lifesax_format.
  explicit Document(int format);

  void feed(std::string_view bytes);
  // Ends the input. Gives the facts that the page shows.
  Json finish();

  Index& index() { return index_; }
  // Null before finish().
  [[nodiscard]] const lifesax_summary* summary() const { return summary_; }

 private:
  void keep(const lifesax_diagnostic& diagnostic);

  std::unique_ptr<lifesax_parser, decltype(&lifesax_parser_free)> parser_{nullptr,
                                                                          lifesax_parser_free};
  const lifesax_summary* summary_ = nullptr;
  Index index_;
  Json diagnostics_ = Json::array();
  std::size_t notes_ = 0;
  std::size_t others_ = 0;
};

}  // namespace lifesax::explorer
