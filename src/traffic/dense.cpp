#include "core/random.hpp"
#include "traffic/plans.hpp"

namespace linkjam {
namespace {

std::vector<Bytes> dense_sizes(const Job& job) {
  return job.sizes_or({kibibyte, 3 * kibibyte, 10 * kibibyte, 30 * kibibyte, 100 * kibibyte, 300 * kibibyte,
                       1000 * kibibyte});
}

Phase shifts(Rank ranks, std::initializer_list<Rank> strides, Bytes bytes) {
  Phase phase = phase_with_buffers_of(bytes);
  for (Rank rank = 0; rank < ranks; ++rank) {
    for (const Rank stride : strides) {
      phase.send(rank, (rank + stride) % ranks, bytes);
    }
  }
  return phase;
}

}  // namespace

Plan plan_aapc(const Job& job) {
  const Rank ranks = job.ranks();
  return plan_series(job,
                     {.sizes = dense_sizes(job),
                      .phases = one_to(ranks - 1),
                      .messages_per_phase = 1.0 * ranks,
                      .messages_counted = 2,
                      .build = [=](Bytes bytes, Rank stride) { return shifts(ranks, {stride}, bytes); }});
}

Plan plan_pairwise(const Job& job) {
  const Rank ranks = job.ranks();
  return plan_series(job, {.sizes = dense_sizes(job),
                           .phases = one_to(ranks - 1),
                           .messages_per_phase = 2.0 * ranks,
                           .messages_counted = 4,
                           .build = [=](Bytes bytes, Rank stride) {
                             // Mirrored phases come out identical, and are simulated once.
                             const Rank near = std::min(stride, ranks - stride);
                             return shifts(ranks, {near, ranks - near}, bytes);
                           }});
}

Plan plan_cumulative(const Job& job) {
  return plan_series(job, {.sizes = dense_sizes(job),
                           .phases = one_to(job.ranks() / 2),
                           .messages_per_phase = 1.0 * job.ranks(),
                           .messages_counted = 2,
                           .build = [](Bytes bytes, Rank pairs) {
                             Phase phase = phase_with_buffers_of(bytes);
                             for (Rank pair = 0; pair < pairs; ++pair) {
                               phase.exchange(2 * pair, 2 * pair + 1, bytes);
                             }
                             return phase;
                           }});
}

Plan plan_random_pairs(const Job& job) {
  constexpr std::uint32_t shuffles = 10;
  const Rank ranks = job.ranks();
  return plan_series(job,
                     {.sizes = dense_sizes(job),
                      .phases = one_to(shuffles),
                      .messages_per_phase = 1.0 * ranks,
                      .messages_counted = 2,
                      .build = [ranks, seed = job.options.seed](Bytes bytes, std::uint32_t shuffle) {
                        const auto order = shuffle == 1 ? in_order(ranks) : shuffled(ranks, {seed, shuffle});
                        Phase phase = phase_with_buffers_of(bytes);
                        for (Rank place = 0; place < ranks / 2; ++place) {
                          phase.exchange(order[place], order[place + ranks / 2], bytes);
                        }
                        return phase;
                      }});
}

Plan plan_shift(const Job& job) {
  return plan_series(job,
                     {.sizes = job.sizes_or({mebibyte}),
                      .messages_per_phase = 1.0 * job.ranks(),
                      .messages_counted = 1,
                      .build = [ranks = job.ranks(), distance = job.distance()](Bytes bytes, std::uint32_t) {
                        return shifts(ranks, {distance}, bytes);
                      }});
}

Plan plan_incast(const Job& job) {
  const Rank ranks = job.ranks();
  return plan_series(job, {.sizes = job.sizes_or({mebibyte}),
                           .messages_per_phase = 1.0 * ranks,
                           .messages_counted = ranks - 1.0,
                           .build = [=](Bytes bytes, std::uint32_t) {
                             Phase phase = phase_with_buffers_of(bytes);
                             for (Rank rank = 1; rank < ranks; ++rank) {
                               phase.send(rank, 0, bytes);
                             }
                             return phase;
                           }});
}

}  // namespace linkjam
