#include "traffic/benchmarks.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "system/files.hpp"
#include "traffic/applications.hpp"
#include "traffic/beff.hpp"
#include "traffic/dense.hpp"
#include "traffic/fft.hpp"
#include "traffic/imb.hpp"
#include "traffic/matrix.hpp"
#include "traffic/ornl.hpp"
#include "traffic/synthetic.hpp"

namespace linkjam {

const std::vector<Benchmark>& benchmarks() {
  static const std::vector<Benchmark> table = {
      {"beff", "effective bandwidth over rings and random rings", "sizes method rings", plan_beff},
      {"pingpong", "half a round trip between rank 0 and rank DISTANCE", "sizes distance", plan_pingpong},
      {"pingping", "rank 0 and rank DISTANCE send to each other at once", "sizes distance", plan_pingping},
      {"barrier", "one MPI_Barrier", "", plan_barrier},
      {"reduce", "one MPI_Reduce, with a moving root", "sizes", plan_reduce},
      {"allreduce", "the machine's MPI_Allreduce against the best one", "sizes method", plan_allreduce},
      {"alltoall", "one MPI_Alltoall; the size is that of a block", "sizes", plan_alltoall},
      {"aapc", "a shift by each stride in turn", "sizes phases", plan_aapc},
      {"pairwise", "an exchange with both partners at each stride", "sizes phases", plan_pairwise},
      {"cumulative", "more and more neighbouring pairs exchange", "sizes phases", plan_cumulative},
      {"random-pairs", "ten random pairings exchange", "sizes phases", plan_random_pairs},
      {"exchange", "PAIRS pairs swap at each distance; the phase is the distance", "sizes distance pairs",
       plan_exchange},
      {"fft-transpose", "the transpose of a 3-D FFT", "method grid columns", plan_fft_transpose, 1},
      {"pop", "POP's 3-D halo (phase 1) and solver iteration (phase 2)", "phases", plan_pop},
      {"gyro", "GYRO's transpose by Alltoall", "sizes method", plan_gyro},
      {"shift", "each rank sends to rank + DISTANCE", "sizes distance", plan_shift},
      {"incast", "every rank sends to rank 0", "sizes", plan_incast},
      {"random-ring", "each rank sends to both neighbours in a random ring", "sizes", plan_random_ring},
      {"halo", "each rank of a periodic grid sends to all its neighbours", "sizes grid", plan_halo},
      {"bisection", "each rank of the first half exchanges with one of the second", "sizes", plan_bisection},
  };
  return table;
}

namespace {

void check_job(const Benchmark& benchmark, const Job& job) {
  if (job.ranks() < benchmark.fewest_ranks) {
    throw InputError(fmt::format("{} needs at least {} ranks, and has {}", benchmark.name,
                                 benchmark.fewest_ranks, job.ranks()));
  }
  const BenchmarkOptions& options = job.options;
  const std::vector<std::string> heeded = split(benchmark.options, " ");
  for (const auto& [name, is_given] : {std::pair("sizes", !options.sizes.empty()),
                                       {"phases", !options.phases.empty()},
                                       {"distance", options.distance > 0},
                                       {"pairs", options.pairs > 0},
                                       {"rings", options.rings > 0},
                                       {"columns", options.columns > 0},
                                       {"method", !options.method.empty()},
                                       {"grid", !options.grid.empty()}}) {
    if (is_given && std::ranges::count(heeded, name) == 0) {
      throw InputError(fmt::format("--{} does not apply to {}{}", name, benchmark.name,
                                   heeded.empty() ? "" : ", which takes --" + join(heeded, ", --")));
    }
  }
}

}  // namespace

bool is_matrix(const std::string& name) {
  return extension_of(name) == ".csv";
}

Plan plan_named(const std::string& name, const Job& job) {
  if (!is_matrix(name)) {
    const Benchmark& benchmark = find_named(benchmarks(), "benchmark", name);
    check_job(benchmark, job);
    return benchmark.plan(job);
  }
  check_job({.name = "a traffic matrix", .options = "phases"}, job);
  return plan_matrix(name, job);
}

bool takes_sizes(const std::string& name) {
  const auto benchmark = std::ranges::find(benchmarks(), name, &Benchmark::name);
  return benchmark != benchmarks().end() && benchmark->options.starts_with("sizes");
}

}  // namespace linkjam
