// Has one engine read the regions that the locator finds: one of them, or each in turn.
#pragma once

#include "core/locate/locator.hpp"
#include "core/read/engine.hpp"

namespace lifesax::core {

inline constexpr std::string_view advice_for_long_words =
    "a pattern that is one word amid text may have up to 32 KiB, or 1 MiB with --each; give it a "
    "header, or a file of its own";

class Runner {
 public:
  Runner(Engine& engine, Locator& locator, const HeldBytes& bytes, const Settings& settings)
      : engine_{engine}, locator_{locator}, bytes_{bytes}, settings_{settings} {}
  virtual ~Runner() = default;

  // The locator has read up to `horizon`, and these two have the engine read what it has settled.
  // advance() is called for each line, and catch_up() for each chunk. Only advance() may start a
  // pattern, so that the cuts between chunks decide nothing.
  virtual void advance(std::uint64_t horizon) = 0;
  virtual void catch_up(std::uint64_t horizon) = 0;
  virtual void finish(Span end, Ending ending) = 0;
  // Refuses an input in which no pattern has been read.
  virtual void refuse(std::string_view cause, Span end) = 0;
  virtual void refuse_as_too_large(Span here) = 0;

  // Whether the engine is reading the locator's open region, and may be given its lines directly.
  [[nodiscard]] virtual bool is_streaming() const = 0;
  // Whether the locator has anything left to find.
  [[nodiscard]] virtual bool needs_lines() const { return true; }
  // Gives the offset of the first byte that is still needed, if the locator needs none.
  [[nodiscard]] virtual std::uint64_t needed_from() const = 0;
  virtual Result& result() = 0;

  [[nodiscard]] bool has_begun() const { return has_begun_; }

  // This is the status that the filters' own diagnostics call for, in the current pattern.
  Status status_by_filters = Status::ok;

 protected:
  Engine& engine_;
  Locator& locator_;
  const HeldBytes& bytes_;
  Settings settings_;
  bool has_begun_ = false;
};

// A plain read takes the first region that has a header, or else the first. All other text is
// comment to it.
class FirstRunner final : public Runner {
 public:
  using Runner::Runner;

  void start(std::uint64_t offset) { start_ = offset; }
  void advance(std::uint64_t horizon) override { advance(horizon, false); }
  void catch_up(std::uint64_t horizon) override;
  void finish(Span end, Ending ending) override;
  void refuse(std::string_view cause, Span end) override;
  void refuse_as_too_large(Span here) override;

  [[nodiscard]] bool is_streaming() const override { return has_begun_ && !is_past_pattern_; }
  [[nodiscard]] bool needs_lines() const override {
    return !(is_past_pattern_ && knows_of_others_);
  }
  [[nodiscard]] std::uint64_t needed_from() const override {
    return has_begun_ ? engine_.needed_from() : start_;
  }
  Result& result() override { return engine_.emitter().result(); }

 private:
  void advance(std::uint64_t horizon, bool is_at_end);
  void choose(std::uint64_t horizon, bool is_at_end);
  void note_other(Span start);

  std::uint64_t start_ = 0;
  std::optional<Span> second_;  // the start of a pattern that has been passed over
  bool is_past_pattern_ = false;
  bool is_past_region_ = false;
  bool knows_of_others_ = false;
};

// Options::each takes every region, and Options::nth one.
class EachRunner final : public Runner {
 public:
  EachRunner(Sink& sink, Engine& engine, Locator& locator, const HeldBytes& bytes,
             const Settings& settings)
      : Runner{engine, locator, bytes, settings}, sink_{sink} {}

  void advance(std::uint64_t horizon) override;
  void catch_up(std::uint64_t horizon) override;
  void finish(Span end, Ending ending) override;
  void refuse(std::string_view cause, Span end) override;
  void refuse_as_too_large(Span here) override;

  [[nodiscard]] bool is_streaming() const override;
  [[nodiscard]] bool needs_lines() const override { return !waits_at_; }
  [[nodiscard]] std::uint64_t needed_from() const override;
  Result& result() override { return result_; }

  // After this call, the one pattern of Options::nth does not end until the input has.
  void await_ending() { awaits_ending_ = true; }

 private:
  void begin(const Region& region);
  void feed_to(const Region& region, std::uint64_t offset);
  void end(const Region& region, Ending ending);
  void conclude(Span here, const Emitter& out);
  // Reports something about the input that is in none of its patterns.
  void report(Code code, Place place, std::string_view message);
  void stop(std::uint64_t offset);
  void add_to_result(const Emitter& out);

  Sink& sink_;
  Result result_;
  std::uint64_t index_ = 0;
  std::optional<Span> waits_at_;
  bool awaits_ending_ = false;
  bool is_open_ = false;
  bool is_wanted_ = false;
  bool is_read_ = false;  // It is wanted, and the sink did not skip it at its start.
};

}  // namespace lifesax::core
