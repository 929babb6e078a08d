// Cuts an input into pieces, with its byte order mark passed over and its retyping undone.
#pragma once

#include "core/lines/retyper.hpp"

namespace lifesax::core {

class LineConsumer : public LineHandler {
 public:
  // The text starts at this offset, after any byte order mark.
  virtual void start(std::uint64_t offset) = 0;
};

class LineSource final : private LineHandler {
 public:
  LineSource(const scan::Kernels& kernels, LineConsumer& consumer)
      : kernels_{kernels}, framer_{kernels, line_ends_}, consumer_{consumer} {}

  void feed(std::string_view bytes);
  void finish();

  [[nodiscard]] const Framer& framer() const { return framer_; }
  // Gives the place of the first byte that is in no piece yet.
  [[nodiscard]] Place undelivered() const;

 private:
  void read(const Piece& piece) override;
  [[nodiscard]] bool wants_each_empty_line() const override {
    return consumer_.wants_each_empty_line();
  }
  [[nodiscard]] bool halted() const override { return consumer_.halted(); }
  LineHandler& handler_of_plain_text() override {
    return retyper_.is_idle() ? consumer_ : static_cast<LineHandler&>(*this);
  }
  [[nodiscard]] bool takes_for_plain(std::string_view text) const override {
    return kernels_.find_any(text.data(), text.size(), Retyper::first_bytes) == text.size();
  }
  void start(bool has_bom);

  const scan::Kernels& kernels_;
  scan::LineEnds line_ends_{};
  Framer framer_;
  Retyper retyper_;
  LineConsumer& consumer_;
  std::size_t bom_matched_ = 0;
  bool has_started_ = false;
};

}  // namespace lifesax::core
