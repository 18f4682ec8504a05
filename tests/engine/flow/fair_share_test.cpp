#include "engine/flow/fair_share.hpp"

#include <numeric>

#include "support/support.hpp"

namespace linkjam {
namespace {

// Host 0 reaches host i + 1 by paths[i]. A link of negative bandwidth is not shared.
class ListedNetwork final : public Network {
 public:
  ListedNetwork(const std::vector<double>& bandwidths, std::vector<Path> paths) : paths_(std::move(paths)) {
    for (const double bandwidth : bandwidths) {
      class_of_.push_back(link_count());
      classes_.push_back({.bandwidth = std::abs(bandwidth), .is_shared = bandwidth > 0});
    }
  }
  [[nodiscard]] std::uint32_t nodes() const override { return static_cast<std::uint32_t>(paths_.size() + 1); }
  [[nodiscard]] std::string link_name(LinkId link) const override { return std::to_string(link); }
  [[nodiscard]] std::string host_name(HostId host) const override { return std::to_string(host); }
  void route(HostId /*from*/, HostId to, Path& path) const override {
    path.insert(path.end(), paths_[to - 1].begin(), paths_[to - 1].end());
  }

 private:
  std::vector<Path> paths_;
};

struct Worked {
  std::string name;
  std::vector<double> bandwidths;
  std::vector<Path> paths;
  std::vector<double> latencies;
  double window;
  std::vector<double> rates;
  std::vector<LinkId> limits;
  std::vector<double> rates_without_first;
};

TEST_CASE("the solver gives the shares that were worked by hand") {
  const std::vector<Worked> table = {
      {"one link", {12}, {{0}, {0}, {0}}, {1, 1, 1}, 0, {4, 4, 4}, {0, 0, 0}, {6, 6}},
      {"weights of 1, 1/2 and 1/2", {12}, {{0}, {0}, {0}}, {1, 2, 2}, 0, {6, 3, 3}, {0, 0, 0}, {6, 6}},
      {"what a narrow link leaves", {10, 2}, {{0, 1}, {0}, {1}}, {1, 1, 1}, 0, {1, 9, 1}, {1, 0, 1}, {10, 2}},
      {"a chain of three",
       {2, 5, 10},
       {{0}, {0, 1}, {1, 2}, {2}},
       {1, 1, 1, 1},
       0,
       {1, 1, 4, 6},
       {0, 0, 1, 2},
       {2, 3, 7}},
      {"a link crossed twice", {12}, {{0, 0}, {0}}, {1, 1}, 0, {4, 4}, {0, 0}, {12}},
      {"a window", {12, 2}, {{0, 1}, {0}}, {1, 2}, 10, {2, 5}, {1, by_window}, {5}},
      {"an unshared link", {12, -3}, {{0, 1}, {0, 1}, {0}}, {1, 1, 1}, 0, {3, 3, 6}, {1, 1, 0}, {3, 9}}};
  for (const Worked& worked : table) {
    INFO(worked.name);
    Machine machine;
    machine.network = std::make_shared<ListedNetwork>(worked.bandwidths, worked.paths);
    Placement placement(worked.paths.size() + 1);
    std::iota(placement.begin(), placement.end(), 0);
    Phase phase;
    std::vector<Flow> flows;
    for (std::uint32_t i = 0; i < worked.paths.size(); ++i) {
      phase.send(0, i + 1, 1);
      flows.push_back({.message = i, .latency = worked.latencies[i]});
    }
    const Routes routes(*machine.network, placement, phase);
    const Timing timing(machine, phase);
    FairShare solver(routes, timing, machine.network->link_count(), worked.window);
    std::vector<Flow*> all;
    std::ranges::transform(flows, std::back_inserter(all), [](Flow& flow) { return &flow; });

    solver.share(all);
    for (const Flow& flow : flows) {
      CHECK(flow.rate == Approx(worked.rates[flow.message]));
      CHECK(flow.limit == worked.limits[flow.message]);
      solver.release(flow);
    }
    solver.share(std::span(all).subspan(1));
    for (const Flow& flow : std::span(flows).subspan(1)) {
      CHECK(flow.rate == Approx(worked.rates_without_first[flow.message - 1]));
    }
  }
}

}  // namespace
}  // namespace linkjam
