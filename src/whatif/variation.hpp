#pragma once

#include "formats/request.hpp"

namespace linkjam {

// One --vary: a key of the machine, or an option of the run such as ranks or seed.
struct Variation {
  std::string key;
  std::vector<std::string> values;
};

// "KEY=A,B,C", or "KEY=A;B" where the values hold commas. A value may be a range: "1..8" counts,
// "0..100+25" adds, and "1KiB..1MiBx4" multiplies.
Variation parse_variation(const std::string& text);

// Every combination of the values. The last key changes fastest.
struct Sweep {
  Request base;
  std::vector<Variation> varied;

  // Throws InputError for too many points, or a key that comes twice.
  Sweep(Request request, const std::vector<std::string>& variations);

  [[nodiscard]] std::size_t points() const;
  [[nodiscard]] std::vector<std::string> values_at(std::size_t point) const;
  // "ranks=8 seed=2"
  [[nodiscard]] std::string name_of(std::size_t point) const;
  [[nodiscard]] Request request_at(std::size_t point) const;
};

}  // namespace linkjam
