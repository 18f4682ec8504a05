#include "traffic/collectives.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace linkjam {
namespace {

Algorithm add_work(Algorithm algorithm, const SizeRange& range) {
  if (range.cost(1) > 0) {
    algorithm.expand = [expand = algorithm.expand, range](const Call& call, Round first) {
      const std::size_t before = call.phase.messages.size();
      const Round after = expand(call, first);
      for (const Message& message : std::span(call.phase.messages).subspan(before)) {
        call.phase.compute(message.destination, range.cost(message.bytes), message.round);
      }
      return after;
    };
  }
  return algorithm;
}

void put_bruck_first(SizeRanges& ranges, Bytes limit) {
  SizeRange next = range_for(ranges, limit + 1);
  next.from = limit + 1;
  std::erase_if(ranges, [&](const SizeRange& range) { return range.from <= next.from; });
  ranges.insert(ranges.begin(), {{.algorithm = "bruck"}, next});
}

Collectives::Choices read_choices(const Values& values, const CollectiveKind& kind) {
  const std::string key = "mpi." + std::string(kind.name);
  auto ranges = values.get<SizeRanges>(key);
  if (const double limit = values.real("mpi.short-alltoall"); limit > 0 && kind.name == "alltoall") {
    put_bruck_first(ranges, static_cast<Bytes>(limit));
  }
  std::vector<Collectives::Choice> by_size;
  for (const SizeRange& range : ranges) {
    const Algorithm* plain = blaming(
        values.where(key), "", [&] { return &find_named(kind.algorithms(), "algorithm", range.algorithm); });
    by_size.push_back({range, add_work(*plain, range)});
  }
  const bool is_quadratic =
      std::ranges::any_of(by_size, [](const auto& each) { return each.with_work.is_quadratic; });
  return {by_size, {by_size[0].with_work.name, is_quadratic, [by_size](const Call& call, Round first) {
                      return range_for(by_size, call.bytes).with_work.expand(call, first);
                    }}};
}

}  // namespace

double Algorithm::most_messages(double members) const {
  return 2 * members * (is_quadratic ? members : std::ceil(std::log2(members)) + 1);
}

std::span<const CollectiveKind> collective_kinds() {
  static constexpr auto kinds = std::to_array<CollectiveKind>({{"barrier", barrier_algorithms},
                                                               {"reduce", reduce_algorithms},
                                                               {"allreduce", allreduce_algorithms},
                                                               {"alltoall", alltoall_algorithms}});
  return kinds;
}

const Collectives::Choice& Collectives::choice(std::string_view collective, Bytes bytes) const {
  return range_for(choices->find(collective)->second.by_size, bytes);
}

bool Collectives::is_direct(std::string_view collective) const {
  return std::ranges::count(direct, collective) > 0;
}

const ParameterList& collective_parameters() {
  static const ParameterList parameters = {
      {"mpi.barrier", Kind::size_ranges, "dissemination", "dissemination or tree"},
      {"mpi.reduce", Kind::size_ranges, "binomial", "binomial or linear"},
      {"mpi.allreduce", Kind::size_ranges, "recursive-doubling",
       "recursive-doubling, halving-doubling, reduce-broadcast, ring or node-leaders"},
      {"mpi.alltoall", Kind::size_ranges, "ring",
       "ring, pairwise, all-at-once or bruck; like the other three, it can vary with size"},
      {"mpi.short-alltoall", Kind::bytes, "0", "Alltoall stores and forwards (bruck) blocks up to this size"},
      {"mpi.direct", Kind::words, "none",
       "the collectives that work through shared memory, at mpi.direct-overhead a message"},
  };
  return parameters;
}

Collectives read_collectives(const Values& values) {
  const auto choices = std::make_shared<std::map<std::string, Collectives::Choices, std::less<>>>();
  for (const CollectiveKind& kind : collective_kinds()) {
    choices->emplace(kind.name, read_choices(values, kind));
  }
  Collectives collectives{&choices->at("barrier").any_size, &choices->at("reduce").any_size,
                          &choices->at("allreduce").any_size, values.get<Words>("mpi.direct"), choices};
  const std::vector<std::string> known = {"barrier", "reduce", "allreduce", "alltoall", "none"};
  for (const std::string& name : collectives.direct) {
    if (std::ranges::count(known, name) == 0) {
      throw InputError(values.where("mpi.direct"), unknown_name("collective", name, known));
    }
  }
  return collectives;
}

}  // namespace linkjam
