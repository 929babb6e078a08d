#include "workloads.hpp"

#include <map>
#include <stdexcept>

namespace lifesax::bench {
namespace {

// Makes the next part of a workload. The same on every platform.
class Maker {
 public:
  std::string blocks() {
    std::string text =
        position(part_ % 512 * 40 - 10000 + below(20), part_ / 512 * 40 - 10000 + below(20));
    const std::int64_t width = 2 + below(1 + below(40));
    for (std::int64_t rows = 2 + below(1 + below(20)); rows != 0; --rows) {
      text += soup(below(width), '*') + (below(12) == 0 ? ".\n" : "*\n");
    }
    return next(text);
  }

  std::string wide() {
    std::string text = position(part_ % 64 * 80, part_ / 64 * 80);
    for (int row = 0; row < 80; ++row) text += soup(80, '*') + '\n';
    return next(text);
  }

  std::string coordinates() {
    const std::string y = ' ' + std::to_string(part_ - 2000) + '\n';
    std::string text;
    for (std::int64_t x = -4000; x < 4000; x += 1 + below(15)) (text += std::to_string(x)) += y;
    return next(text);
  }

  std::string plaintext() { return soup(4000, 'O') + '\n'; }

  std::string rle() {
    constexpr std::array dead{"b", "b", "2b", "3b", "5b", "14b"};
    constexpr std::array live{"o", "o", "o", "2o", "2o", "3o"};
    std::string text;
    for (int pair = 1; pair <= 400; ++pair) {
      (text += dead[random() % 6]) += live[random() % 6];
      if (pair % 20 == 0) text += pair == 400 ? "$\n" : "\n";
    }
    return text;
  }

  // Two gliders on a diagonal, far apart, as on the tapes of a self-constructing spaceship.
  std::string diagonal() {
    std::string text;
    for (int glider = 0; glider < 2; ++glider) {
      const std::string indent = std::to_string(1 + part_ * 30 + below(4000)) + 'b';
      for (const char* const row : {"3o$", "o$", "2o"}) (text += indent) += row;
      text += std::to_string(2 + below(20)) + '$';
    }
    return next(text + '\n');
  }

  std::string states() {
    constexpr std::array live{"A", "2A", "2A", "5A", "B", "3pC"};
    std::string text;
    for (int pair = 1; pair <= 400; ++pair) {
      (text += '.') += live[random() % 6];
      if (pair % 20 == 0) text += pair == 400 ? "$\n" : "\n";
    }
    return text;
  }

  std::string row() { return soup(4096, '*'); }
  std::string damage() { return soup(below(30), '*') + "?\n"; }

  std::string scattered() {
    const auto x = static_cast<std::int64_t>(random());
    return std::to_string(x) + ' ' + std::to_string(static_cast<std::int64_t>(random())) + '\n';
  }

 private:
  std::uint64_t random() {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return state_ ^ state_ >> 32;
  }

  std::int64_t below(std::int64_t limit) {
    return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(limit));
  }

  // Three cells in eight are alive.
  std::string soup(std::int64_t width, char live) {
    std::string cells(static_cast<std::size_t>(width), '.');
    for (char& cell : cells) cell = random() >> 61 < 3 ? live : '.';
    return cells;
  }

  static std::string position(std::int64_t x, std::int64_t y) {
    return "#P " + std::to_string(x) + ' ' + std::to_string(y) + '\n';
  }

  std::string next(std::string text) {
    ++part_;
    return text;
  }

  std::uint64_t state_ = 105;
  std::int64_t part_ = 0;
};

}  // namespace

void make_workload(std::string_view kind, std::uint64_t size,
                   const std::function<void(std::string_view)>& take) {
  const std::map<std::string_view, std::pair<const char*, std::string (Maker::*)()>> recipes{
      {"blocks", {"#Life 1.05\n#N\n", &Maker::blocks}},
      {"wide", {"#Life 1.05\n#N\n", &Maker::wide}},
      {"coordinates", {"#Life 1.06\n", &Maker::coordinates}},
      {"plaintext", {"!Name: soup\n", &Maker::plaintext}},
      {"rle", {"x = 16000, y = 30000000, rule = B3/S23\n", &Maker::rle}},
      {"diagonal", {"x = 0, y = 0, rule = B3/S23\n", &Maker::diagonal}},
      {"states", {"x = 16000, y = 30000000, rule = Codd\n", &Maker::states}},
      {"row", {"#Life 1.05\n#P 0 0\n", &Maker::row}},
      {"damage", {"#Life 1.05\n#P 0 0\n", &Maker::damage}},
      {"scattered", {"#Life 1.06\n", &Maker::scattered}}};
  if (!recipes.contains(kind)) throw std::invalid_argument{"no such workload"};
  const auto [top, make_part] = recipes.at(kind);
  Maker maker;
  take(top);
  for (std::uint64_t made = 0; made < size;) {
    const std::string part = (maker.*make_part)();
    take(part);
    made += part.size();
  }
  if (std::string_view{top}.starts_with("x =")) take("!\n");
}

std::string workload(std::string_view kind, std::size_t size, std::string_view line_end) {
  std::string text;
  make_workload(kind, size, [&](std::string_view part) {
    for (std::size_t at = 0; (at = part.find('\n')) != std::string_view::npos;
         part.remove_prefix(at + 1)) {
      (text += part.substr(0, at)) += line_end;
    }
    text += part;
  });
  return text;
}

}  // namespace lifesax::bench
