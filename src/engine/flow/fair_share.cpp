#include "engine/flow/fair_share.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace linkjam {

FairShare::FairShare(const Routes& routes, const Timing& timing, LinkId link_count, double window)
    : routes_(routes),
      timing_(timing),
      window_(window > 0 ? window : std::numeric_limits<double>::infinity()),
      links_(link_count) {
  for (const LinkId link : routes.all_links()) {
    if (links_[link].spare == 0) {
      links_[link].spare = timing.capacity(link);
      has_unshared_links_ = has_unshared_links_ || links_[link].spare > timing.bandwidth(link);
    }
  }
}

void FairShare::release(const Flow& flow) {
  for (const LinkId link : routes_[flow.message]) {
    links_[link].spare += flow.rate;
  }
}

void FairShare::list_members(std::span<Flow* const> flows) {
  touched_.clear();
  for (Flow* flow : flows) {
    flow->rate = 0;
    const double weight = 1 / flow->latency;
    for (const LinkId id : routes_[flow->message]) {
      LinkState& link = links_[id];
      if (link.rising++ == 0) {
        link.weight = 0;
        touched_.push_back(id);
      }
      link.weight += weight;
    }
  }
  std::uint32_t total = 0;
  for (const LinkId id : touched_) {
    links_[id].first = links_[id].end = total;
    total += links_[id].rising;
  }
  members_.resize(total);
  for (std::uint32_t i = 0; i < flows.size(); ++i) {
    for (const LinkId id : routes_[flows[i]->message]) {
      members_[links_[id].end++] = i;
    }
  }
}

void FairShare::freeze(Flow& flow, double level, LinkId limit) {
  flow.rate = level / flow.latency;
  flow.limit = limit;
  const double weight = 1 / flow.latency;
  for (const LinkId id : routes_[flow.message]) {
    LinkState& link = links_[id];
    link.spare -= flow.rate;
    link.weight -= weight;
    --link.rising;
  }
}

// Most links never fill, because their flows are frozen elsewhere first. So only the links near the lowest
// level are put in order, and the rest are looked at again afterwards. Returns how high the queue reaches.
double FairShare::queue_lowest_links() {
  constexpr double reach = 1.3;
  std::erase_if(touched_, [&](LinkId id) { return links_[id].rising == 0; });
  double lowest = window_;
  for (const LinkId id : touched_) {
    lowest = std::min(lowest, links_[id].level());
  }
  lowest = capped_.empty() ? lowest : std::min(lowest, capped_.back().first);
  const double ceiling = std::min(reach * lowest, window_);
  for (; !capped_.empty() && capped_.back().first < ceiling; capped_.pop_back()) {
    queue_.push_back(capped_.back());
  }
  for (const LinkId id : touched_) {
    if (const double level = links_[id].level(); level < ceiling) {
      queue_.emplace_back(level, id);
    }
  }
  std::ranges::make_heap(queue_, std::greater());
  return ceiling;
}

// A link's level only rises as flows are frozen elsewhere, so a stale entry comes up too early, never too
// late.
void FairShare::fill_up_to(double ceiling, std::span<Flow* const> flows) {
  constexpr double rounding = 1 + 1e-9;
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, std::greater());
    const auto [level, id] = queue_.back();
    queue_.pop_back();
    if (id >= links_.size()) {
      if (Flow& flow = *flows[id - links_.size()]; flow.rate == 0) {
        freeze(flow, level, *timing_.ceiling(routes_[flow.message]));
      }
      continue;
    }
    const LinkState& link = links_[id];
    if (link.rising > 0 && link.level() > level * rounding) {
      if (link.level() < ceiling) {
        queue_.emplace_back(link.level(), id);
        std::ranges::push_heap(queue_, std::greater());
      }
      continue;
    }
    for (std::uint32_t member = link.first; member < link.end && link.rising > 0; ++member) {
      if (Flow& flow = *flows[members_[member]]; flow.rate == 0) {
        freeze(flow, level, id);
      }
    }
  }
}

void FairShare::share(std::span<Flow* const> flows) {
  list_members(flows);
  capped_.clear();
  for (std::size_t i = 0; has_unshared_links_ && i < flows.size(); ++i) {
    if (const auto link = timing_.ceiling(routes_[flows[i]->message])) {
      capped_.emplace_back(timing_.bandwidth(*link) * flows[i]->latency,
                           static_cast<LinkId>(links_.size() + i));
    }
  }
  std::ranges::sort(capped_, std::greater());
  for (double ceiling = queue_lowest_links(); !queue_.empty(); ceiling = queue_lowest_links()) {
    fill_up_to(ceiling, flows);
  }
  for (Flow* flow : flows) {
    if (flow->rate == 0) {
      freeze(*flow, window_, by_window);
    }
  }
}

}  // namespace linkjam
