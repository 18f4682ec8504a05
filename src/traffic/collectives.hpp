#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.hpp"
#include "core/size_ranges.hpp"
#include "traffic/phase.hpp"

// Collective calls as the point-to-point messages that an MPI library makes of them.
namespace linkjam {

struct Call {
  Phase& phase;
  std::span<const Rank> members;
  Bytes bytes = 0;              // the whole vector, or one block of an all-to-all
  double seconds_per_byte = 0;  // the arithmetic of a reduction
  std::size_t root = 0;
  std::span<const std::uint32_t> hosts = {};  // by rank; if empty, every rank has a node to itself
  std::uint32_t hosts_per_node = 1;
};

struct Algorithm {
  std::string_view name;
  bool is_quadratic;  // every member sends about as many messages as there are members
  std::function<Round(const Call& call, Round first)> expand;  // returns the first round after it
  bool is_node_aware = false;

  [[nodiscard]] double most_messages(double members) const;
};

const std::vector<Algorithm>& barrier_algorithms();
const std::vector<Algorithm>& reduce_algorithms();
const std::vector<Algorithm>& allreduce_algorithms();
const std::vector<Algorithm>& alltoall_algorithms();

struct CollectiveKind {
  std::string_view name;
  const std::vector<Algorithm>& (*algorithms)();
};

std::span<const CollectiveKind> collective_kinds();

// Posts a message to every other member, even an empty one. Sizes are asked for by place in `members`.
Round alltoallv(Phase& phase, std::span<const Rank> members,
                const std::function<Bytes(std::size_t from, std::size_t to)>& bytes, Round first);

// The choices of one machine's MPI.
struct Collectives {
  const Algorithm* barrier = nullptr;
  const Algorithm* reduce = nullptr;
  const Algorithm* allreduce = nullptr;
  std::vector<std::string> direct;

  // The algorithm for a range of sizes. It includes the range's cost, as work for each message received.
  struct Choice : SizeRange {
    Algorithm with_work;
  };
  struct Choices {
    std::vector<Choice> by_size;
    Algorithm any_size;
  };
  std::shared_ptr<const std::map<std::string, Choices, std::less<>>> choices;  // by collective

  [[nodiscard]] const Choice& choice(std::string_view collective, Bytes bytes) const;
  [[nodiscard]] const Algorithm& alltoall(Bytes block) const { return choice("alltoall", block).with_work; }
  [[nodiscard]] bool is_direct(std::string_view collective) const;
};

const ParameterList& collective_parameters();
Collectives read_collectives(const Values& values);

}  // namespace linkjam
