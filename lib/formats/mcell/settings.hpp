// The lines above the cells of an MCell file, and the rule that Golly makes of them.
#pragma once

#include <lifesax/events.hpp>

#include <string>

namespace lifesax::formats {

class McellSettings {
 public:
  static constexpr std::size_t longest_rule = 8192;

  // The settings take all their memory here, since a parser allocates nothing once it has begun.
  McellSettings();

  // Gives false, and forgets the rule, if that grows too long.
  bool add_to_rule(std::string_view part);
  void set_golly_rule(std::string_view name);

  // The rule with its grid's suffix, or nothing if the file has neither. Call it once.
  std::string_view finish_rule();
  // Maps each state in the file to the one that Golly reads. Call finish_rule() first.
  [[nodiscard]] std::array<std::uint8_t, 256> states() const;

  std::optional<BoundedGrid> board;
  bool wraps = false;

 private:
  std::string rule_;
  bool closed_ = false;  // to more parts
  bool extended_history_ = false;
  std::uint32_t states_ = 256;
};

}  // namespace lifesax::formats
