#include "core/format.hpp"
#include "support/support.hpp"

namespace linkjam {
namespace {

// A message of this size takes 1 us on a cable, and the two cables' latency is 1 us.
const std::string of_a_microsecond = " uniform --sizes 984 --load ";

TEST_CASE("uniform: one switch queues as Karol, Hluchyj and Morgan say of output queueing") {
  // With n inputs that can reach an output, the mean wait is (n - 1) / n * load / (2 * (1 - load)) slots.
  for (const double load : {0.2, 0.5, 0.8}) {
    const std::string run =
        fmt::format("crossbar:nodes=9,buffer=1MB{}{} --engine packet", of_a_microsecond, load);
    CHECK(value_of(run, "latency") == within(0.04, 2 + 7.0 / 8 * load / (2 * (1 - load))));
    CHECK(value_of(run, "throughput") == within(0.02, load));
  }
}

TEST_CASE("uniform: FIFO inputs saturate near 2 - sqrt(2), and queues for each output do not") {
  const std::string load = of_a_microsecond + "1 --engine packet --messages 500";
  CHECK(value_of("crossbar:nodes=64,queueing=fifo" + load, "throughput") == within(0.02, 0.59));
  CHECK(value_of("crossbar:nodes=64" + load, "throughput") > 0.93);
}

TEST_CASE("uniform: under every engine an idle network gives a lone message's time, and a full one its cut",
          "[simgrid][slow]") {
  const std::string engine = std::string(" --engine ") + GENERATE("smpi", "flow", "packet");
  INFO(engine);
  const std::string costs = "crossbar:nodes=2,mpi.eager-limit=1KiB,mpi.between-nodes.overhead=400ns";
  const std::string pair = costs + of_a_microsecond + "0.7 --messages 100" + engine;
  CHECK(value_of(pair, "latency") == within(0.005, 2.8));
  CHECK(value_of(pair, "latency_p99") == within(0.005, 2.8));

  // Four in seven of a leaf's messages take its one cable up: 4 * 4/7 * throughput = 1.
  const std::string tree = "two-tier:leaves=2,nodes-per-leaf=4,spines=1" + of_a_microsecond;
  const std::string more = " --messages 1000" + engine;
  CHECK(value_of(tree + "0.3" + more, "throughput") == within(0.04, 0.3));
  CHECK(value_of(tree + "0.9" + more, "throughput") == within(0.06, 7.0 / 16));
  CHECK(value_of(tree + "0.9" + more, "latency") > 50 * value_of(tree + "0.3" + more, "latency"));
  CHECK(value_of(tree + "0.3" + more, "latency_p99") > 1.5 * value_of(tree + "0.3" + more, "latency"));
}

TEST_CASE("uniform: the load is a node's, however many ranks and cables it has") {
  for (const std::string machine :
       {"crossbar:nodes=4,node.ranks=4", "crossbar:nodes=4,node.ranks=2,node.adapters=2"}) {
    CHECK(value_of(machine + of_a_microsecond + "0.6 --engine packet", "throughput") == within(0.03, 0.6));
  }
  // An I/O bus of 500 MB/s carries both directions.
  CHECK(value_of("crossbar:nodes=2,node.io-rate=500MB/s" + of_a_microsecond + "1 --engine packet",
                 "throughput") == within(0.02, 0.25));
}

TEST_CASE("uniform: a sweep over the load draws the latency") {
  const Scratch scratch;
  const Finished sweep = shell(scratch,
                               "linkjam sweep crossbar:nodes=8 uniform --engine packet --messages 300 --vary "
                               "load=0.1..0.9+0.1 --out curve.csv && cat curve.svg");
  CHECK(sweep.succeeded());
  CHECK_THAT(sweep.out,
             Contains("latency (us)") && Contains(">load<") && Contains("\n 0.3 ") && Contains("\n 0.9 "));
}

TEST_CASE("uniform: a run is cached, and machines can be compared by it") {
  const Scratch scratch;
  const std::vector<std::string> cache = {"LINKJAM_CACHE=" + scratch.path()};
  const std::string run = "run crossbar:nodes=4 uniform --sizes 8,1KiB --engine packet --format csv";
  const std::string first = output_of(run, cache);
  CHECK(output_of(run, cache) == first);
  CHECK(output_of(run + " --no-cache", cache) == first);
  CHECK(output_of(run + " --load 0.6", cache) != first);
  CHECK_THAT(output_of("compare crossbar:nodes=4 bus:nodes=4 --benchmark uniform --engine packet"),
             Contains("latency"));
}

TEST_CASE("uniform: what makes no sense is refused") {
  const std::string run = "run crossbar:nodes=4 uniform ";
  for (const char* load : {"0", "1.5", "-1", "half", "nan"}) {
    CHECK_THAT(refusal_of(run + "--load=" + load), Contains("--load"));
  }
  CHECK_THAT(refusal_of(run + "--messages 3"), Contains("at least 50"));
  CHECK_THAT(refusal_of(run + "--set node.ranks=2 --ranks 2"), Contains("one node"));
  CHECK_THAT(refusal_of("run crossbar:nodes=4 shift --load 0.5"), Contains("does not apply"));
  CHECK_THAT(refusal_of("explain crossbar:nodes=4 uniform"), Contains("--vary load"));
}

}  // namespace
}  // namespace linkjam
