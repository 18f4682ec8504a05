#pragma once

#include <string_view>
#include <vector>

#include "traffic/plan.hpp"

namespace linkjam {

struct Benchmark {
  std::string_view name;
  std::string_view help;
  std::string_view options;  // those of BenchmarkOptions that it heeds, besides the seed
  Plan (*plan)(const Job&);
  Rank fewest_ranks = 2;
};

const std::vector<Benchmark>& benchmarks();

// Whether the name is that of a .csv file, which holds a traffic matrix.
bool is_matrix(const std::string& name);

// By the name of a benchmark or a matrix. Throws InputError for too few ranks, or an option that the
// benchmark would ignore.
Plan plan_named(const std::string& name, const Job& job);
bool takes_sizes(const std::string& name);

}  // namespace linkjam
