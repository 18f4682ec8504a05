#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/quantity.hpp"

// What MPI does from one size up to the next range's, written as
//   from 0 B: bruck + 2 us; from 1 KiB: pairwise + 1.5 us + 4 GB/s
// Any part of a range may be left out, and so may the first "from 0 B:".
namespace linkjam {

struct SizeRange {
  Bytes from = 0;
  std::string algorithm;
  double time = 0;
  double rate = 0;  // zero: bytes cost nothing

  [[nodiscard]] double cost(Bytes bytes) const {
    return time + (rate > 0 ? static_cast<double>(bytes) / rate : 0);
  }
};

using SizeRanges = std::vector<SizeRange>;

// Never empty, and the first starts at zero. Throws InputError.
SizeRanges parse_size_ranges(std::string_view text);
std::string format_size_ranges(const SizeRanges& ranges);

template <typename Range>
const Range& range_for(const std::vector<Range>& ranges, Bytes bytes) {
  return *(std::ranges::upper_bound(ranges, bytes, {}, &Range::from) - 1);
}

}  // namespace linkjam
