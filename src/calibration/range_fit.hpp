#pragma once

#include "core/size_ranges.hpp"

namespace linkjam {

// A range that costs `time` and `rate` predicts: base + messages * time + volume / rate.
struct RangeSample {
  Bytes bytes = 0;
  double measured = 0;
  double base = 0;
  double messages = 1;
  double volume = 0;
  double penalty = 0;  // for choosing this candidate here
};

struct RangeCandidate {
  std::string algorithm;
  std::vector<RangeSample> samples;  // by rising size; every candidate has the same sizes
};

// Both are in units of squared relative error.
struct RangePrices {
  double range = 0;
  double added_cost = 0;  // of a prediction that is all added cost, and no base
};

// Segmented least squares (Bellman 1961): the cheapest way to cut the sizes into ranges, each with its own
// candidate, time and rate.
SizeRanges fit_ranges(const std::vector<RangeCandidate>& candidates, const RangePrices& prices);

}  // namespace linkjam
