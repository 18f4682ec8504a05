#pragma once

#include <span>
#include <vector>

#include "machine/timing.hpp"

namespace linkjam {

// In place of a link: the flow's own window limited it.
inline constexpr LinkId by_window = ~0U;

struct Flow {
  std::uint32_t message = 0;
  LinkId limit = by_window;
  double latency = 0;
  double rate = 0;

  // Flows that share a bottleneck have the same level: SimGrid weights each by 1 / latency.
  [[nodiscard]] double level() const { return rate * latency; }
};

// Weighted max-min fairness by progressive filling (Bertsekas and Gallager 1992, section 6.5.2).
class FairShare {
 public:
  // No flow's level exceeds `window`, unless that is zero.
  FairShare(const Routes& routes, const Timing& timing, LinkId link_count, double window);

  // Returns the flow's bandwidth to its links.
  void release(const Flow& flow);

  // Divides what the links have to spare among `flows`, which hold none of it.
  void share(std::span<Flow* const> flows);

 private:
  struct LinkState {
    double spare = 0;
    double weight = 0;  // of the flows that are still rising
    std::uint32_t rising = 0;
    std::uint32_t first = 0;  // its flows are members_[first..end)
    std::uint32_t end = 0;

    [[nodiscard]] double level() const { return spare / weight; }  // at which it would be full
  };

  void list_members(std::span<Flow* const> flows);
  double queue_lowest_links();
  void fill_up_to(double ceiling, std::span<Flow* const> flows);
  void fix(Flow& flow, double level, LinkId limit);

  const Routes& routes_;
  const Timing& timing_;
  bool has_unshared_links_ = false;
  // Such a link caps each flow alone. The caps, highest first, queue like links, and are numbered after them.
  std::vector<std::pair<double, LinkId>> capped_;
  double window_;
  std::vector<LinkState> links_;
  std::vector<LinkId> touched_;
  std::vector<std::uint32_t> members_;
  std::vector<std::pair<double, LinkId>> queue_;
};

}  // namespace linkjam
