#pragma once

#include "render/headline.hpp"
#include "render/table.hpp"
#include "whatif/sweep.hpp"

namespace linkjam {

// Collects the points of a sweep in any order, and reports them in the order of the sweep.
class SweepReport {
 public:
  SweepReport(const Sweep& sweep, std::string metric);

  // A point that did not fail.
  void add(const SweptPoint& point);

  [[nodiscard]] bool empty() const { return rows_.empty(); }
  [[nodiscard]] bool varies_seed() const;

  // The columns of `run`, and one for each varied key that is not among them.
  [[nodiscard]] Table tidy() const;
  // One metric, with its mean and spread over the seeds where those vary.
  [[nodiscard]] Table summary() const;
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string plot_svg() const;

 private:
  // The results that differ only in their seeds.
  struct Sample {
    std::vector<std::string> values;  // of the other keys
    std::optional<Bytes> size;
    std::vector<double> results;
  };

  [[nodiscard]] std::vector<std::size_t> keys_but_seeds() const;
  [[nodiscard]] std::vector<Sample> samples(const std::vector<std::size_t>& keys) const;

  const Sweep& sweep_;
  std::string metric_;
  std::map<std::size_t, Table> rows_;
  std::map<std::size_t, Headline> headlines_;
};

}  // namespace linkjam
