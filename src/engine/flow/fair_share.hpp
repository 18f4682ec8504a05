#pragma once

#include <span>
#include <vector>

#include "engine/transport.hpp"

// Weighted max-min fairness, by progressive filling: Bertsekas and Gallager, Data Networks (1992), 6.5.2.
//
//   rate(f) = level(f) * weight(f)                      weight(f) = 1 / latency(f), as in SimGrid
//   sum of rate(f) over the crossings of l <= capacity(l)    for each link l
//   level(f) <= window,  rate(f) <= bandwidth(u)        for each link u of f that is not shared
//
// No level can rise without lowering one that is no higher. All flows are *rising* at first, at one level.
// Link l is full at the level spare(l) / (the weight of its rising flows). The link that is full first
// *freezes* its rising flows at that level, and is their *limit*. Their rates leave the spare capacity of all
// their links, and the other flows rise on.
namespace linkjam {

struct Flow {
  std::uint32_t message = 0;
  LinkId limit = by_window;
  double latency = 0;
  double rate = 0;

  [[nodiscard]] double level() const { return rate * latency; }
};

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
  void freeze(Flow& flow, double level, LinkId limit);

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
