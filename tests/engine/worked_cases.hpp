#pragma once

#include <string>

#include "traffic/phase.hpp"

// What the cases worked by hand have in common, under every engine.
namespace linkjam {

inline constexpr Bytes megabyte = 1'000'000;
inline constexpr double millisecond = 1e-3;  // a megabyte's time on a link

inline const std::string tree = "two-tier:leaves=3,nodes-per-leaf=4,spines=1";
inline const std::string dragonfly = "dragonfly:groups=9,routers=4,nodes-per-router=2";

inline Phase shift(Rank ranks, Rank distance, Bytes bytes) {
  Phase phase;
  for (Rank rank = 0; rank < ranks; ++rank) {
    phase.send(rank, (rank + distance) % ranks, bytes);
  }
  return phase;
}

}  // namespace linkjam
