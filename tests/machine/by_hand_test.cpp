// A generic cable carries 1 GB/s and takes 0.5 us, so 1 MB needs 1000 us. Both engines must give these times.
#include "support/support.hpp"

namespace linkjam {
namespace {

void check(const std::string& run, double expected, const std::string& metric = "time") {
  for (const char* engine : {" --engine smpi", " --engine flow"}) {
    INFO(run << engine);
    CHECK(value_of(run + engine, metric) == within(0.01, expected));
  }
}

}  // namespace

TEST_CASE("one message takes its path's latency and its bytes over the bandwidth") {
  check("crossbar:nodes=2 pingpong --sizes 1000000", 1001);
  check("crossbar:nodes=2 pingpong --sizes 1000000", 999, "bandwidth");
  check("crossbar:nodes=2,bandwidth=80Gb/s,latency=10us pingping --sizes 1MB", 120);
  check("crossbar:nodes=2,latency=0 pingpong --sizes 1MB", 1000);
  check("hypercube:dimensions=3,latency=10us pingpong --distance 7 --sizes 0", 50);
  check("two-tier:leaves=2,nodes-per-leaf=2,spines=1,latency=10us pingpong --distance 2 --sizes 0", 40);
  check("torus:dims=8,latency=10us pingpong --distance 6 --sizes 0", 40);
  check("mesh:dims=8,latency=10us pingpong --distance 6 --sizes 0", 80);
  check("crossbar:nodes=2 pingpong --sizes 2000MB", 2e6);
}

TEST_CASE("n flows on one link get 1/n each") {
  check("crossbar:nodes=8 incast --sizes 1MB", 7001);
  check("crossbar:nodes=8 shift --sizes 1MB", 1001);
  check("bus:nodes=5 shift --sizes 1MB", 5001);
  check("crossbar:nodes=8 pairwise --sizes 1MB --phases 3", 2001);
}

TEST_CASE("a 2:1 taper halves the rate of a shift between leaves") {
  check("two-tier:leaves=4,nodes-per-leaf=4,spines=2 shift --distance 4 --sizes 1MB", 2002);
  check("two-tier:leaves=4,nodes-per-leaf=4,spines=4 shift --distance 4 --sizes 1MB", 1002);
  check(
      "two-tier:leaves=4,nodes-per-leaf=4,spines=2 shift --distance 4 --sizes 1MB --set "
      "study.contention=false",
      1002);
}

TEST_CASE("collectives take their rounds") {
  check("crossbar:nodes=8,latency=10us barrier", 3 * 20);
  check("crossbar:nodes=9,latency=10us barrier", 4 * 20);
  check("crossbar:nodes=5 alltoall --sizes 1MB", 4 * 1001);
  check("crossbar:nodes=8 allreduce --sizes 1MB", 3 * 1001);
  check("crossbar:nodes=8 allreduce --sizes 1MB", 2 * (500 + 250 + 125) + 6, "best_time");
  check("crossbar:nodes=2,node.reduce-rate=500MB/s reduce --sizes 1MB", 1001 + 2000);
  check("crossbar:nodes=8,mpi.within-node.overhead=50us,mpi.direct=barrier,mpi.direct-overhead=2us barrier",
        3 * (1 + 4));
}

TEST_CASE("b_eff on a crossbar is every node's cable, less the latency") {
  check("crossbar:nodes=4 beff --rings 2", 4 * 999.5, "beff_lmax");
  // Two messages of n bytes and an envelope take 1 us + 2 (n + 16) ns; the mean over n = 1, 2, ... 2^20.
  double sum = 0;
  for (int bytes = 1; bytes <= 1 << 20; bytes *= 2) {
    sum += 3 * 2 * bytes / (1 + 2e-3 * (bytes + 16));
  }
  check("crossbar:nodes=3 beff --rings 2", sum / 21, "beff");
}

TEST_CASE("a message inside a node crosses the memory bus twice") {
  const std::string node = "crossbar:nodes=2,node.ranks=2,node.memory-rate=1GB/s";
  check(node + " pingpong --sizes 1MB", 2000);
  check(node + " pingping --sizes 1MB", 4000);
  check(node + " pingpong --sizes 1MB --distance 2", 1001);
  check(node + ",node.network-crossings=3 pingpong --sizes 1MB --distance 2", 3001);
}

TEST_CASE("a node's ranks share its adapters and its I/O bus") {
  const std::string run = " shift --distance 4 --sizes 1MB";
  check("crossbar:nodes=2,node.ranks=4" + run, 4001);
  check("crossbar:nodes=2,node.ranks=4,node.adapters=2" + run, 2001);
  check("crossbar:nodes=2,node.ranks=4,node.adapter-rate=500MB/s" + run, 8001);
  check("crossbar:nodes=2,node.ranks=4,node.io-rate=1GB/s" + run, 8001);
  check("crossbar:nodes=2,node.ranks=4 shift --ranks-per-node 2 --distance 2 --sizes 1MB", 2001);
}

TEST_CASE("ranks of one socket share its port") {
  const std::string node = "crossbar:nodes=1,node.ranks=4,node.sockets=2,node.socket-rate=1GB/s";
  check(node + " cumulative --phases 2 --sizes 1MB", 2000);
  check(node + ",node.alternate-sockets=true cumulative --phases 2 --sizes 1MB", 4000);
}

TEST_CASE("a window caps the rate at bytes in flight over latency") {
  check("crossbar:nodes=2,node.window=250 pingpong --sizes 1MB", 4001);
  check("hypercube:dimensions=2,node.window=250 pingpong --distance 3 --sizes 1MB", 8002);
}

TEST_CASE("copies are faster while the buffers fit in cache") {
  const std::string run =
      "crossbar:nodes=1,node.ranks=2,node.copy-rate=1GB/s,node.cache=2MB,node.cache-speedup=2 ";
  check(run + "pingpong --sizes 1MB", 500);
  check(run + "pingpong --sizes 2MB", 500 + 1000);
  check(run + "beff --rings 1", 1000, "pingpong_bandwidth");
}

TEST_CASE("MPI's costs depend on size and locality") {
  const std::string run =
      "crossbar:nodes=2,node.ranks=2,node.memory-latency=0,mpi.eager-limit=1000,mpi.within-node.overhead="
      "10us,mpi.between-nodes.overhead=20us,mpi.between-nodes.handshake=100us,mpi.between-nodes.eager-rate="
      "100MB/"
      "s ";
  check(run + "pingpong --sizes 1000", 2 * 10);
  check(run + "pingpong --sizes 1000 --distance 2", 2 * (20 + 10) + 1 + 1);
  check(run + "pingpong --sizes 1001 --distance 2", 2 * 20 + 100 + 1 + 1);
  check(run + "pingpong --sizes 1001 --distance 2 --set mpi.path-trips=11", 2 * 20 + 100 + 11 + 1);
  check("crossbar:nodes=11,mpi.eager-limit=8,mpi.within-node.overhead=10us incast --sizes 8",
        10 + 1 + 10 * 10);
}

TEST_CASE("a node's message rate spaces its messages out") {
  check("crossbar:nodes=2,node.ranks=10,node.message-rate=1e5 shift --distance 10 --sizes 8", 9 * 10 + 1.1);
  check("crossbar:nodes=11,node.message-rate=1e5 incast --sizes 8", 9 * 10 + 1);
}

TEST_CASE("the applications send what their grids imply") {
  // 2 x 2 blocks of 160 x 192: two east-west faces on one cable, and then one north-south face.
  check("crossbar:nodes=4 pop --phases 1", (2 * 192 + 164) * 2 * 40 * 8 / 1000.0 + 2);
  check("crossbar:nodes=32 gyro --sizes 100kB", 15 * 101);
  check("crossbar:nodes=16,node.ranks=2 exchange --distance 8 --pairs 4 --sizes 1MB", 2001);
  check("crossbar:nodes=3,node.ranks=4 fft-transpose --method shm", 3 * 2, "messages_between_nodes");
}

}  // namespace linkjam
