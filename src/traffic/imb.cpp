#include <algorithm>

#include "core/random.hpp"
#include "traffic/plans.hpp"

namespace linkjam {
namespace {

std::vector<Bytes> imb_sizes() {
  std::vector<Bytes> sizes = {0};
  for (Bytes size = 1; size <= 4 * mebibyte; size *= 2) {
    sizes.push_back(size);
  }
  return sizes;
}

// IMB puts no barrier between iterations, so they overlap. The root moves on by one each time.
Phase repeat_call(const Job& job, Phase phase, const Algorithm& algorithm, Bytes bytes, std::uint32_t repeats,
                  bool root_moves) {
  const std::vector<Rank> everyone = in_order(job.ranks());
  Round round = 0;
  for (std::uint32_t repeat = 0; repeat < repeats; ++repeat) {
    round = algorithm.expand(
        {phase, everyone, bytes, job.seconds_per_byte_added(phase), root_moves ? repeat : 0}, round);
  }
  return phase;
}

// Through shared memory, a rank adds its neighbour's vector where it lies, so only a flag passes between
// them.
Phase reduce_in_place(const Job& job, Phase phase) {
  for (Message& message : phase.messages) {
    if (job.node.node_of(job.placement[message.source]) ==
        job.node.node_of(job.placement[message.destination])) {
      message.bytes = 0;
    }
  }
  return phase;
}

}  // namespace

Phase round_trip(Rank partner, Bytes bytes) {
  Phase phase = phase_with_buffers_of(bytes);
  phase.send(0, partner, bytes, 0);
  phase.send(partner, 0, bytes, 1);
  return phase;
}

Plan plan_pingpong(const Job& job) {
  return plan_series(job, {.sizes = job.sizes_or(imb_sizes()),
                           .messages_per_phase = 2,
                           .repeats = 2,
                           .messages_counted = 1,
                           .build = [partner = job.distance()](Bytes bytes, std::uint32_t) {
                             return round_trip(partner, bytes);
                           }});
}

Plan plan_pingping(const Job& job) {
  return plan_series(job, {.sizes = job.sizes_or(imb_sizes()),
                           .messages_per_phase = 2,
                           .messages_counted = 1,
                           .build = [partner = job.distance()](Bytes bytes, std::uint32_t) {
                             Phase phase = phase_with_buffers_of(bytes);
                             phase.exchange(0, partner, bytes);
                             return phase;
                           }});
}

Plan plan_barrier(const Job& job) {
  constexpr std::uint32_t repeats = 4;
  const Algorithm& algorithm = *job.collectives.barrier;
  return plan_series(job, {.messages_per_phase = repeats * algorithm.most_messages(job.ranks()),
                           .repeats = repeats,
                           .build = [&](Bytes, std::uint32_t) {
                             const Phase empty{.working_set = 0,
                                               .direct = job.collectives.is_direct("barrier")};
                             return repeat_call(job, empty, algorithm, 0, repeats, false);
                           }});
}

Plan plan_reduce(const Job& job) {
  constexpr std::uint32_t repeats = 32;
  return plan_series(job, {.sizes = job.sizes_or(imb_sizes()),
                           .messages_per_phase = 1.0 * repeats * job.ranks(),
                           .repeats = repeats,
                           .build = [&](Bytes bytes, std::uint32_t) {
                             Phase phase = phase_with_buffers_of(bytes);
                             phase.direct = job.collectives.is_direct("reduce");
                             phase = repeat_call(job, phase, *job.collectives.reduce, bytes, repeats, true);
                             return phase.direct ? reduce_in_place(job, phase) : phase;
                           }});
}

Plan plan_alltoall(const Job& job) {
  const std::vector<Bytes> sizes = job.sizes_or(imb_sizes());
  const double members = job.ranks();
  const Algorithm& longest = job.collectives.alltoall(std::ranges::max(sizes));
  // Nobody can leave an all-to-all before everybody has entered it, so one call is the steady state.
  return plan_series(
      job, {.sizes = sizes,
            .messages_per_phase = longest.is_quadratic ? members * members : longest.most_messages(members),
            .build = [&](Bytes bytes, std::uint32_t) {
              Phase phase = phase_with_buffers_of(bytes * job.ranks());
              phase.direct = job.collectives.is_direct("alltoall");
              return repeat_call(job, phase, job.collectives.alltoall(bytes), bytes, 1, false);
            }});
}

}  // namespace linkjam
