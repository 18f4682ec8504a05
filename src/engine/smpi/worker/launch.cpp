#include "engine/smpi/worker/launch.hpp"

#include <smpi/smpi.h>
#include <simgrid/s4u/Actor.hpp>
#include <simgrid/s4u/Engine.hpp>

#include <array>

namespace linkjam {

namespace s4u = simgrid::s4u;

void start_engine(const Machine& machine, const std::string& log_level) {
  // The ranks are still there when the worker ends, and SimGrid's clean-up would complain of them.
  std::array<std::string, 4> words = {"linkjam-worker", "--log=root.thres:" + log_level, "--log=no_loc",
                                      "--cfg=debug/clean-atexit:no"};
  std::array<char*, 5> argv = {words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
  int argc = words.size();
  smpi_init_options();
  new s4u::Engine(&argc, argv.data());  // SimGrid keeps the pointer
  Platform::configure(machine);
}

void start_ranks(const Platform& platform, const std::function<void(Rank)>& play) {
  SMPI_init();
  SMPI_app_instance_register("job", nullptr, static_cast<int>(platform.hosts().size()));
  for (Rank rank = 0; rank < platform.hosts().size(); ++rank) {
    const s4u::ActorPtr actor = s4u::Actor::init("rank", platform.hosts()[rank]);
    actor->set_property("instance_id", "job");
    actor->set_property("rank", std::to_string(rank));
    actor->start([play, rank] { play(rank); });
  }
}

}  // namespace linkjam
