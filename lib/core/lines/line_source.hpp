// Cuts bytes into pieces for the scanner, with their retyping undone.
#pragma once

#include "core/lines/retyper.hpp"

namespace lifesax::core {

class LineSource final : private LineHandler {
 public:
  LineSource(const scan::Kernels& kernels, LineHandler& scanner)
      : kernels_{kernels}, framer_{kernels}, scanner_{scanner} {}

  void restart(Span from) {
    framer_.restart(from.offset, from.line);
    retyper_.restart(false);
  }
  // scan::padding must follow the bytes.
  void feed(std::string_view bytes) { framer_.feed_padded(bytes, *this); }
  void finish() { framer_.finish(*this); }

  [[nodiscard]] const Framer& framer() const { return framer_; }

 private:
  void read(const Piece& piece) override {
    retyper_.take(piece);
    for (const Piece* next = nullptr; !halted() && (next = retyper_.next()) != nullptr;)
      scanner_.read(*next);
  }
  [[nodiscard]] bool wants_each_empty_line() const override { return true; }
  [[nodiscard]] bool halted() const override { return scanner_.halted(); }
  LineHandler& handler_of_plain_text() override {
    return retyper_.is_idle() ? scanner_ : static_cast<LineHandler&>(*this);
  }
  [[nodiscard]] bool takes_for_plain(std::string_view text) const override {
    return kernels_.find_any(text.data(), text.size(), Retyper::first_bytes) == text.size();
  }

  const scan::Kernels& kernels_;
  Framer framer_;
  Retyper retyper_;
  LineHandler& scanner_;
};

}  // namespace lifesax::core
