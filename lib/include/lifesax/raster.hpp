/// A sink that makes a picture of any pattern in one pass and constant memory.
#pragma once

#include <lifesax/sink.hpp>

#include <memory>

namespace lifesax {

/// Counts live cells in square pixels, and doubles their size whenever the pattern outgrows the
/// picture. Its const members may be called from several threads at once.
class LIFESAX_API Raster final : public Sink {
 public:
  /// The picture is at most `side` pixels each way, at 4 bytes a pixel.
  /// `side` is a power of two from 2 to 16,384; anything else is std::invalid_argument.
  explicit Raster(std::uint32_t side = 1024);
  ~Raster() override;

  /// Makes the picture take in all of a box, whether or not it has live cells.
  void cover(const Box& box);

  /// The size in pixels of the part that has live cells, or was covered: 0 if there is none.
  [[nodiscard]] std::uint32_t width() const;
  [[nodiscard]] std::uint32_t height() const;
  /// Cells along the side of a pixel: a power of two.
  [[nodiscard]] std::uint64_t scale() const;
  /// The upper-left cell of the upper-left pixel.
  [[nodiscard]] Point origin() const;
  /// Live cells in a pixel, or 0 outside the picture. It never passes scale() squared or 2^32 - 1.
  /// At a scale above 1, a cell that the file repeats may count twice.
  [[nodiscard]] std::uint32_t count(std::uint32_t column, std::uint32_t row) const;
  /// The state that a pixel shows, or 0 if it has no cell. That is its lowest state that is alive
  /// under the rule, or failing that its lowest, so that live cells show over LifeHistory's marks.
  [[nodiscard]] std::uint8_t state(std::uint32_t column, std::uint32_t row) const;
  /// Whether any cell has a state above 1.
  [[nodiscard]] bool has_states() const;

  void on_rule(const Rule& rule) override;
  void on_row(const Row& row) override;
  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
