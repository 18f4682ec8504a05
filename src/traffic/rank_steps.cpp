#include "traffic/rank_steps.hpp"

#include <algorithm>
#include <tuple>

namespace linkjam {
namespace {

constexpr Round no_round = std::numeric_limits<Round>::max();

template <typename Item>
Groups by_rank_and_round(const std::vector<Item>& items, std::size_t ranks, Rank Item::*owner) {
  Groups groups(ranks, items.size(), [&](std::size_t i) { return items[i].*owner; });
  if (!std::ranges::is_sorted(items, {}, &Item::round)) {
    for (std::size_t rank = 0; rank < ranks; ++rank) {
      std::ranges::sort(groups[rank], {}, [&](std::uint32_t i) { return std::pair(items[i].round, i); });
    }
  }
  return groups;
}

template <typename Item>
Round round_at(const std::vector<Item>& items, std::span<const std::uint32_t> own, std::uint32_t position) {
  return position < own.size() ? items[own[position]].round : no_round;
}

template <typename Item>
std::span<const std::uint32_t> next_in_round(const std::vector<Item>& items,
                                             std::span<const std::uint32_t> own, std::uint32_t& position,
                                             Round round) {
  const std::uint32_t first = position;
  while (round_at(items, own, position) == round) {
    ++position;
  }
  return own.subspan(first, position - first);
}

}  // namespace

RankSteps::RankSteps(const Phase& phase, std::size_t ranks)
    : phase_(phase),
      sends_(by_rank_and_round(phase.messages, ranks, &Message::source)),
      receives_(by_rank_and_round(phase.messages, ranks, &Message::destination)),
      work_(by_rank_and_round(phase.work, ranks, &Work::rank)),
      is_open_loop_(ranks) {
  for (const Post& post : phase.posts) {
    const Message& message = phase.messages[post.message];
    is_open_loop_[message.source] = is_open_loop_[message.destination] = true;
  }
  for (std::size_t rank = 0; rank < ranks; ++rank) {
    std::ranges::sort(receives_[rank], {}, [&](std::uint32_t i) {
      return std::tuple(phase.messages[i].round, (rank + ranks - phase.messages[i].source) % ranks, i);
    });
  }
}

bool RankSteps::takes_part(Rank rank) const {
  return !sends_[rank].empty() || !receives_[rank].empty() || !work_[rank].empty();
}

std::optional<Step> RankSteps::next(Rank rank, Position& position) const {
  const Round round = std::min({round_at(phase_.messages, sends_[rank], position.sends),
                                round_at(phase_.messages, receives_[rank], position.receives),
                                round_at(phase_.work, work_[rank], position.work)});
  if (round == no_round || is_open_loop_[rank]) {
    return std::nullopt;
  }
  Step step{next_in_round(phase_.messages, sends_[rank], position.sends, round),
            next_in_round(phase_.messages, receives_[rank], position.receives, round)};
  for (const std::uint32_t i : next_in_round(phase_.work, work_[rank], position.work, round)) {
    step.work += phase_.work[i].seconds;
  }
  return step;
}

}  // namespace linkjam
