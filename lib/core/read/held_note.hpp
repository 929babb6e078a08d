// Diagnostics that wait for the end of their pattern.
//
// Only the whole pattern shows whether an edit is safe, and what a header should say. While a note
// waits, it gathers the edits for each further place with the same fault.
#pragma once

#include "core/limits.hpp"

#include <lifesax/diagnostic.hpp>

namespace lifesax::core {

struct HeldNote {
  // A note with this many edits is sent early, and a new one goes on, so that memory stays bounded.
  static constexpr std::size_t max_edits = piece_size / 32;

  // Adds the edit for one place, whose text may start or end with '\n' for a line end. If a place
  // has none, the note would outlive its edits, and so it offers none at all.
  void mend(std::optional<Edit> edit) {
    if (!edit) return withdraw_edits();
    if (may_have_edits) diagnostic.fix.edits.push_back(std::move(*edit));
  }

  void withdraw_edits() {
    may_have_edits = false;
    diagnostic.fix.edits.clear();
  }

  [[nodiscard]] bool is_full() const { return diagnostic.fix.edits.size() >= max_edits; }

  Diagnostic diagnostic;  // Its excerpt is set when it is sent.
  std::string excerpt;
  bool is_open = false;
  bool may_have_edits = true;
  // An earlier note has dropped some escapes, and any that stayed would be damage beside those.
  bool must_go_on = false;
};

}  // namespace lifesax::core
