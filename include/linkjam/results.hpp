#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace linkjam {

// Which of a benchmark's sizes and numbered phases a result is for. Each is empty if it is for them all.
struct Label {
  std::optional<std::uint64_t> bytes;
  std::optional<std::uint32_t> phase;
};

// One row of `linkjam run --format csv`.
struct Result {
  Label label;
  std::string metric;  // such as "time" or "bandwidth"
  double value = 0;
  std::string unit;  // such as "us" or "MB/s"
};

using Results = std::vector<Result>;

}  // namespace linkjam
