#include "support/support.hpp"
#include "system/installation.hpp"
#include "traffic/benchmarks.hpp"

namespace linkjam {
namespace {

const std::string tree = "two-tier:leaves=3,nodes-per-leaf=4,spines=1";

TEST_CASE("packets: a matrix with a victim takes 6000 us, where equal shares take 4000") {
  // The victim has sent 1 MB when the incast ends at 4000 us, and then has its link to itself.
  const Scratch scratch;
  const std::string matrix = scratch.write(
      "blocked.csv",
      "source,destination,bytes\n8,11,1000000\n9,11,1000000\n10,11,1000000\n0,11,1000000\n1,6,3000000\n");
  CHECK(value_of(tree + " " + matrix + " --engine packet") == within(0.02, 6000));
  CHECK_THAT(output_of("run " + tree + " " + matrix + " --engine packet --links --format csv"),
             Contains(",leaf0->spine0,switch cable,4000032,"));
}

TEST_CASE("packets: every benchmark runs, and on one switch takes about the flow engine's time", "[slow]") {
  for (const Benchmark& benchmark : benchmarks()) {
    INFO(benchmark.name);
    const std::string run = "crossbar:nodes=8,node.ranks=2,node.copy-rate=2GB/s " + benchmark.name +
                            (benchmark.heeds("sizes") ? " --sizes 64KiB" : "") +
                            (benchmark.heeds("rings") ? " --rings 2" : "") +
                            (benchmark.heeds("load") ? " --messages 100 --load 0.1" : "");
    const char* metric = benchmark.heeds("load") ? "throughput" : benchmark.heeds("rings") ? "beff" : "time";
    CHECK_THAT(values_of(run + " --engine packet", metric),
               all_within(0.2, values_of(run + " --engine flow", metric)));
  }
}

TEST_CASE("packets: on the shipped machines a lone message takes as long as under the flow engine",
          "[slow]") {
  for (const std::string machine :
       {"archer2", "altix-bx2", "ce-cluster", "cray-opteron", "cray-x1-msp", "cray-x1-ornl",
        "earth-simulator", "frost", "hector-xt6", "p690", "sc45"}) {
    INFO(machine);
    const std::string run =
        machine + " pingpong --ranks-per-node 1 --ranks 4 --distance 3 --sizes 0,5000,1MiB";
    CHECK_THAT(values_of(run + " --engine packet"), all_within(1e-5, values_of(run + " --engine flow")));
  }
}

TEST_CASE("packets: a neighbour's job raises the latency of small messages", "[slow]") {
  // The two jobs share the cables between the leaves. Each way, a packet of 2 us from each neighbour may be
  // ahead.
  const Scratch scratch;
  const std::string pair = "two-tier:leaves=2,nodes-per-leaf=4,spines=1 pingpong --sizes 8 --hostfile " +
                           scratch.write("hosts", "n0\nn4\n");
  const std::string beside_a = pair + " --engine packet --background ";
  for (const std::string neighbour : {"bisection", "incast", "uniform:load=0.9"}) {
    INFO(neighbour);
    CHECK(value_of(beside_a + neighbour, "slowdown") > 1.5);
  }
  CHECK(value_of(pair + " --engine flow --background bisection", "slowdown") < 1.1);
  CHECK(value_of("crossbar:nodes=8 pingpong --sizes 8 --ranks 2 --engine packet --background bisection",
                 "slowdown") == within(1e-6, 1));
  CHECK(value_of("two-tier:leaves=2,nodes-per-leaf=4,spines=1 uniform --load 0.1 --messages 200 --engine "
                 "packet --background bisection --hostfile " +
                     scratch.path("hosts"),
                 "slowdown") > 1.5);
}

TEST_CASE("packets: what the engine cannot do is refused with advice") {
  const std::string engine = " --engine packet";
  CHECK_THAT(refusal_of("run crossbar:nodes=4096 aapc --sizes 1GB" + engine),
             Contains("500000000 packets") && Contains("sharing=back-pressure"));
  CHECK_THAT(refusal_of("run " + tree + ",routing=ideal shift" + engine), Contains("spray"));
  CHECK_THAT(refusal_of("run " + data_path("platforms/ce-cluster.xml") + " shift" + engine), Contains("XML"));
  CHECK_THAT(refusal_of("run " + tree + ",buffer=1KiB shift" + engine),
             Contains("must hold a packet of 2 KiB"));
}

TEST_CASE("packets: a deadlock ends the run with its cycle") {
  const Finished run = linkjam("run torus:dims=7,virtual-channels=1 shift --distance 3 --engine packet");
  CHECK(run.status == 1);
  CHECK_THAT(run.err,
             Contains("deadlock") && Contains("router6->router0") && Contains("fabric.virtual-channels"));
}

}  // namespace
}  // namespace linkjam
