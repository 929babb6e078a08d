// One file, as it is read.
#pragma once

#include "../../js/binding/exchange.hpp"
#include "links.hpp"
#include "shading.hpp"

namespace lifesax::explorer {

class Document : private Sink {
 public:
  explicit Document(std::optional<Format> format);

  // Gives whether the parser wants more.
  bool feed(std::string_view bytes) { return !parser_.feed(bytes).stopped; }
  // Gives the facts that the page shows.
  js::Json finish(Ending ending);

  Picture picture(const Area& area, unsigned shift) { return shade(index_, squares_, area, shift); }
  std::optional<Link> link_in(const Area& area);
  std::optional<Link> link_at(std::uint32_t offset) { return explorer::link_at(index_, offset); }

  Index& index() { return index_; }
  // The cells of a macrocell file are here, and its index is empty.
  [[nodiscard]] const Squares& squares() const { return squares_; }
  [[nodiscard]] const std::vector<BlockSummary>& blocks() const { return summary_.block_table; }

 private:
  void on_row(const Row& row) override { index_.add(row); }
  void on_run(const Run& run) override { index_.add(run); }
  void on_node(const Node& node) override { squares_.add(node); }
  void on_tree(const Tree& tree) override { squares_.take(tree); }
  void on_diagnostic(const Diagnostic& diagnostic) override;

  Summarizer summarizer_;
  Tee both_{summarizer_, static_cast<Sink&>(*this)};
  Parser parser_;
  Summary summary_;
  Index index_;
  Squares squares_;
  js::Json diagnostics_ = js::Json::array();
  std::size_t notes_ = 0;
  std::size_t others_ = 0;
};

}  // namespace lifesax::explorer
