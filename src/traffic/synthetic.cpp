#include "traffic/synthetic.hpp"

#include <cmath>

#include "core/format.hpp"

namespace linkjam {
namespace {

// Three dimensions, as near to a cube as the count allows.
std::vector<Rank> even_grid(Rank ranks) {
  std::vector<Rank> sizes;
  for (int left = 3; left > 0; --left) {
    auto size = static_cast<Rank>(std::ceil(std::pow(ranks, 1.0 / left) - 1e-6));
    while (ranks % size != 0) {
      ++size;
    }
    sizes.push_back(size);
    ranks /= size;
  }
  return sizes;
}

std::vector<Rank> grid_of(const Job& job) {
  if (job.options.grid.sizes.empty()) {
    return even_grid(job.ranks());
  }
  const std::vector<Rank>& sizes = job.options.grid.sizes;
  if (const double places = places_in(sizes); places != job.ranks()) {
    throw InputError({"--grid"},
                     fmt::format("{0} has {1} places for {2} ranks; change it, or add --ranks {1}",
                                 format_dimensions(job.options.grid), places, job.ranks()));
  }
  return sizes;
}

Phase halo(const std::vector<Rank>& sizes, Rank ranks, Bytes bytes) {
  Phase phase = phase_with_buffers_of(2 * sizes.size() * bytes);
  Rank stride = 1;
  for (const Rank size : sizes) {
    for (Rank rank = 0; rank < ranks; ++rank) {
      const bool is_last = rank / stride % size + 1 == size;
      phase.exchange(rank, is_last ? rank - (size - 1) * stride : rank + stride, bytes);
    }
    stride *= size;
  }
  return phase;
}

}  // namespace

Plan plan_halo(const Job& job) {
  std::vector<Rank> sizes = grid_of(job);
  std::erase(sizes, 1);
  const Rank ranks = job.ranks();
  const double neighbours = 2 * static_cast<double>(sizes.size());
  return plan_series(job, {.sizes = job.sizes_or({mebibyte}),
                           .messages_per_phase = neighbours * ranks,
                           .messages_counted = neighbours,
                           .build = [=](Bytes bytes, std::uint32_t) { return halo(sizes, ranks, bytes); }});
}

Plan plan_bisection(const Job& job) {
  const Rank half = job.ranks() / 2;
  return plan_series(job, {.sizes = job.sizes_or({mebibyte}),
                           .messages_per_phase = 2.0 * half,
                           .messages_counted = 1.0 * half,
                           .build = [=](Bytes bytes, std::uint32_t) {
                             Phase phase = phase_with_buffers_of(bytes);
                             for (Rank rank = 0; rank < half; ++rank) {
                               phase.exchange(rank, rank + half, bytes);
                             }
                             return phase;
                           }});
}

}  // namespace linkjam
