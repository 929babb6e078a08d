// Saving a mended copy: the whole file, with the edits that `lifesax fix` would make.
#pragma once

#include "json.hpp"
#include "mend/mend.hpp"

namespace lifesax::explorer {

class Mender {
 public:
  // `show_life` is called now and then while the text is gone through.
  Mender(Options options, mend::Guesses guesses, void (*show_life)())
      : options_{std::move(options)}, guesses_{guesses}, show_life_{show_life} {}

  bool feed(std::string_view bytes) {
    input_ += bytes;
    return true;
  }

  // Gives how many edits of each code were made, or why none was.
  Json finish(Ending ending) {
    const mend::Text text = [this](const mend::Take& take) { go_through(take); };
    const mend::Mending mending = ending == Ending::complete
                                      ? mend::mend(text, options_, guesses_)
                                      : mend::Mending{text, {}, mend::broken_gzip};
    mending.text([this](mend::Origin origin, std::string_view bytes) {
      if (origin != mend::Origin::removed) output_ += bytes;
      return true;
    });
    Json edits = Json::object();
    for (const auto& [code, count] : mending.edits) edits[std::string{name(code)}] = count;
    return {{"edits", edits}, {"refusal", mending.refusal}};
  }

  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  void go_through(const mend::Take& take) const {
    constexpr std::size_t chunk = 1 << 20;
    for (std::size_t at = 0; at < input_.size(); at += chunk) {
      show_life_();
      if (!take(mend::Origin::kept, std::string_view{input_}.substr(at, chunk))) return;
    }
  }

  Options options_;
  mend::Guesses guesses_;
  void (*show_life_)();
  std::string input_;
  std::string output_;
};

}  // namespace lifesax::explorer
