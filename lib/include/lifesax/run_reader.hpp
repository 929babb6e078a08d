/// Readers that are pulled: they work only when asked for the next batch of runs, so a loop over
/// them needs no thread, and may end at any point, even amid a macrocell tree.
#pragma once

#include <lifesax/read.hpp>
#include <lifesax/summary.hpp>

#include <iterator>

namespace lifesax {

/// Up to 65,536 runs in file order, as columns of equal size. Run i is `lengths[i]` cells,
/// rightwards from `x[i]`, `y[i]`. A batch lasts until its reader is asked for the next.
struct RunBatch {
  std::span<const std::int64_t> x;
  std::span<const std::int64_t> y;
  std::span<const std::uint64_t> lengths;
  std::span<const std::uint8_t> states;

  [[nodiscard]] std::size_t size() const noexcept { return x.size(); }
  [[nodiscard]] bool empty() const noexcept { return x.empty(); }
};

/// What a pulled reader does. Set members by name: later versions may add more.
struct ReadOptions {
  Options parser = {};
  std::optional<Box> region = std::nullopt;  ///< keep only the cells inside
  /// By default the summary keeps no cells, so that memory is constant. The population of a format
  /// that may repeat cells is then an upper bound.
  SummaryOptions summary = {.max_memory = 0};
  bool gives_runs = true;  ///< if false, the input is only summed up, however many cells it has
  bool inflates = true;    ///< false is for a program that inflates gzip itself
  /// This sink is sent every event too, as it is parsed, which may be before its runs are given.
  /// It must outlive the reader.
  Sink* observer = nullptr;
  /// A RunReader calls this after each chunk and each batch. It may throw to cancel.
  Progress progress = {};
  /// Is done to the cells inside the region. The runs that it makes of one chunk, or with
  /// `to_origin` of the whole pattern, wait in memory at 25 bytes each.
  Transform transform = {};
};

/// The pulled reader for a program that has the bytes: feed it some, take batches until one is
/// empty, and repeat. After an exception it may only be destroyed.
class LIFESAX_API RunParser {
 public:
  /// A region that is inside out, or a turn of another angle, is std::invalid_argument.
  explicit RunParser(const ReadOptions& options = {});
  ~RunParser();

  /// Lends the next bytes, which must last until next() gives an empty batch. Feeding again before
  /// that is std::logic_error. Once the input has ended or was refused, more bytes are ignored.
  void feed(std::string_view bytes);
  /// Says that no more bytes will come. `ending` is for a program that inflates gzip itself.
  void finish(Ending ending = Ending::complete);

  /// Gives the next runs. The batch is empty if more bytes are needed, or if the reader is done.
  RunBatch next();
  /// Under Options::each, leaves the current pattern and moves to the next. The other members then
  /// tell of that pattern alone. It gives false if more bytes are needed, or after finish() if
  /// there is no more. The result is then the whole input's, and the summary has the diagnostics
  /// that belong to no pattern.
  bool next_pattern();
  /// Whether all runs have been given, so that the result and the summary are final.
  [[nodiscard]] bool done() const noexcept;

  [[nodiscard]] Result result() const;
  /// Sums up all that has been parsed. It recounts the cells, so call it once, at the end.
  [[nodiscard]] Summary summary() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

/// The pulled reader for a file or a stream, as in `for (const RunBatch& runs : reader)`.
/// It throws std::system_error if the input cannot be opened or read, and may then only be
/// destroyed.
class LIFESAX_API RunReader {
 public:
  explicit RunReader(const std::filesystem::path& path, const ReadOptions& options = {});
  /// The stream must be binary, and outlive the reader.
  explicit RunReader(std::istream& input, const ReadOptions& options = {});
  ~RunReader();

  /// Gives the next runs. The batch is empty only at the end.
  RunBatch next();

  /// Under Options::each, moves to the next pattern, as in RunParser. It gives false only at the
  /// end.
  bool next_pattern();

  /// These are final once the last batch has been given.
  [[nodiscard]] Result result() const;
  [[nodiscard]] Summary summary() const;

  /// A second loop goes on after the batch at which the first was left.
  class Iterator {
   public:
    using value_type = RunBatch;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(RunReader& reader) : reader_{&reader}, batch_{reader.next()} {}

    const RunBatch& operator*() const noexcept { return batch_; }
    Iterator& operator++() { return *this = Iterator{*reader_}; }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const noexcept { return batch_.empty(); }

   private:
    RunReader* reader_;
    RunBatch batch_;
  };

  Iterator begin() { return Iterator{*this}; }
  static std::default_sentinel_t end() noexcept { return {}; }

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
