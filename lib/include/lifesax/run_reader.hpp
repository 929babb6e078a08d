/// The reader that is pulled. It works only when asked for the next batch of runs, so a loop over
/// it needs no thread, and may end at any point, even amid a macrocell tree.
#pragma once

#include <lifesax/read.hpp>
#include <lifesax/summary.hpp>

#include <iterator>

namespace lifesax {

/// Gives batches of up to 65,536 runs in file order, as in `for (const Runs& runs : reader)`. A
/// batch lasts until the reader is asked for the next. The runs that a transform makes of one
/// chunk, or with `to_origin` of the whole pattern, wait in memory at 25 bytes each.
///
/// It throws std::system_error if its input cannot be opened or read. After any exception it may
/// only be destroyed.
class LIFESAX_API RunReader {
 public:
  explicit RunReader(const std::filesystem::path& path, const Options& options = {});
  /// The stream must be binary, and outlive the reader.
  explicit RunReader(std::istream& input, const Options& options = {});
  /// This reader is for a program that has the bytes: feed it some, take batches until one is
  /// empty, and repeat.
  explicit RunReader(const Options& options = {});
  ~RunReader();

  /// Lends the next bytes, which must last until next() gives an empty batch. Feeding again before
  /// that, or feeding a reader that has an input of its own, is std::logic_error. Once the input
  /// has ended or was refused, more bytes are ignored.
  void feed(std::string_view bytes);
  /// Says that no more bytes will be fed.
  void finish();

  /// Gives the next runs. The batch is empty if the reader is done, or has to be fed.
  Runs next();
  /// Under Options::each, leaves the current pattern and moves to the next. The other members then
  /// tell of that pattern alone. It gives false if the reader has to be fed, or if no pattern is
  /// left. The result is then the whole input's, and the summary has the diagnostics that belong to
  /// no pattern.
  bool next_pattern();
  /// Whether all runs have been given, so that the result and the summary are final.
  [[nodiscard]] bool done() const noexcept;

  [[nodiscard]] Result result() const;
  /// Sums up all that has been parsed. It recounts the cells, so call it once, at the end.
  [[nodiscard]] Summary summary() const;

  /// A second loop goes on after the batch at which the first was left.
  class Iterator {
   public:
    using value_type = Runs;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(RunReader& reader) : reader_{&reader}, batch_{reader.next()} {}

    const Runs& operator*() const noexcept { return batch_; }
    Iterator& operator++() { return *this = Iterator{*reader_}; }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const noexcept { return batch_.empty(); }

   private:
    RunReader* reader_;
    Runs batch_;
  };

  Iterator begin() { return Iterator{*this}; }
  static std::default_sentinel_t end() noexcept { return {}; }

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
