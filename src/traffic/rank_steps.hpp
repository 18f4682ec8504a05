#pragma once

#include <optional>
#include <span>

#include "core/groups.hpp"
#include "traffic/phase.hpp"

namespace linkjam {

// One round of one rank. The spans index Phase::messages.
struct Step {
  std::span<const std::uint32_t> sends;
  std::span<const std::uint32_t> receives;
  double work = 0;

  // SMPI's Waitall takes time cubic in its requests. A step with many waits for each in turn instead, from
  // the nearest rank behind to the farthest, which is the order in which an all-to-all's messages are sent.
  [[nodiscard]] bool waits_in_turn() const { return sends.size() + receives.size() > 16; }
};

// A phase, arranged by rank. Both engines walk it, so they cannot disagree on what a rank does.
class RankSteps {
 public:
  struct Position {
    std::uint32_t sends = 0;
    std::uint32_t receives = 0;
    std::uint32_t work = 0;
  };

  RankSteps(const Phase& phase, std::size_t ranks);

  [[nodiscard]] bool takes_part(Rank rank) const;

  // The step at `position`, which moves on. Empty when the rank is done.
  std::optional<Step> next(Rank rank, Position& position) const;

 private:
  const Phase& phase_;
  Groups sends_;
  Groups receives_;
  Groups work_;
  std::vector<bool> is_open_loop_;  // by rank
};

}  // namespace linkjam
