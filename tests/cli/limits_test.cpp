#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "support/support.hpp"

namespace linkjam {
namespace {

// 256 MB, and a second of the processor's time. What is refused here would take gigabytes or minutes. The
// sanitized build, which has no worker, cannot start under such caps.
const std::string caps = LINKJAM_HAS_WORKER ? "ulimit -v 256000 -t 1\n" : "";

void check_refusal(const Scratch& scratch, const std::string& words, const std::string& message) {
  const Finished run = shell(scratch, caps + "linkjam " + words);
  INFO(words.substr(0, 200));
  CHECK(run.status == 2);
  CHECK_THAT(run.err, Contains(message));
}

std::string repeated(const std::string& text, int times) {
  return join(std::vector(times, text), "");
}

std::string clusters(int count, int cores) {
  return "<platform>" +
         repeated(R"(<cluster id="c" radical="1-250000" bw="1GBps" lat="1us" core=")" +
                      std::to_string(cores) + "\"/>",
                  count) +
         "</platform>";
}

}  // namespace

TEST_CASE("too large a machine is refused before it is built") {
  const Scratch scratch;
  for (const std::string machine :
       {"crossbar:nodes=16777217", "crossbar:nodes=1000000,node.ranks=17",
        "fat-tree:radix=64,levels=2000000000", "two-tier:leaves=9000,nodes-per-leaf=1,spines=9000",
        "torus:dims=4097x4096", "dragonfly:groups=20000,routers=1,nodes-per-router=1",
        "frost:fabric=mesh:dims=9999x9999"}) {
    check_refusal(scratch, "show " + machine, "the limits are 16777216 and 67108864");
  }
  check_refusal(scratch, "show " + scratch.write("many.xml", clusters(1000, 1)), "more than 262144 hosts");
  check_refusal(scratch, "show " + scratch.write("wide.xml", clusters(1, 100)), "more than 16777216 ranks");
  scratch.write("topology.conf", "SwitchName=s Nodes=n[1-999999999]\n");
  check_refusal(scratch, "import topology.conf --out a.toml", "more than 262144 hosts");
  check_refusal(scratch, "export crossbar:nodes=16777216 --out a.xml", "the limit is 8192 MiB");
  check_refusal(scratch, "export torus:dims=20x20x20 --out a.xml", "the limit is 8192 MiB");
  check_refusal(scratch, "export " + scratch.write("one.xml", clusters(1, 1)) + " --out a.dot",
                "at most 4096 hosts");
}

TEST_CASE("too large a run is refused before its machine is built", "[slow]") {
  const Scratch scratch;
  const std::string largest = "crossbar:nodes=16777216";
  scratch.write("large.xml", clusters(1, 1));
  for (const auto& [words, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"run " + largest + " shift", "16777216 ranks (its limit is 32768)"},
           {"run " + largest + " shift --ranks 32769", "32769 ranks (its limit is 32768)"},
           {"run large.xml shift", "250000 ranks (its limit is 32768)"},
           {"run " + largest + " alltoall --engine flow", "messages in one phase (its limit is 50000000)"},
           {"run " + largest + " aapc --engine flow", "messages (its limit is 20000000000)"},
           {"run crossbar:nodes=2 beff --rings 1000000 --engine flow", "phases (its limit is 2000000)"},
           {"run " + largest + " pingpong --sizes 2048MiB", "the limit is 2047 MiB"},
           {"run " + largest + " fft-transpose --method shm", "too large for SMPI"},
           {"explain " + largest + " shift", "too large for SMPI"},
           {"compare " + largest + " frost --benchmark shift", "too large for SMPI"},
           {"sweep crossbar:nodes=40000 shift --vary seed=1..100000", "too large for SMPI"},
           {"sweep crossbar:nodes=50000 shift --vary ranks=40000..139999", "no point of this sweep can run"},
           {"compare " + largest + " :nodes=16777217 --benchmark pingpong", "the limits are"},
           {"exec " + largest + " -- program.c", "exec can run 8192 ranks"},
           {"sweep frost shift --vary seed=1..100001", "more than 100000 values"},
           {"sweep frost shift --vary seed=1..1000 --vary sizes=1..1000", "more than 100000 points"}}) {
    check_refusal(scratch, words, message);
  }
}

TEST_CASE("tables too large to balance are refused before the network is built") {
  const Scratch scratch;
  std::string names;
  for (int i = 0; i < 12000; ++i) {
    names += " @" + std::to_string(i);
  }
  scratch.write("graph.toml", "[fabric]\ntopology = 'graph'\nnode-names = '" + replaced(names, "@", "n") +
                                  "'\nswitch-names = '" + replaced(names, "@", "s") + " top'\n");
  scratch.write("tiers.toml",
                "[fabric]\ntopology = 'tiers'\nindex = {a = 2000, b = 1000, c = 3}\n"
                "tier = {node = 'a b', leaf = 'a', spine = 'c'}\n");
  for (const auto& [machine, sizes] : std::initializer_list<std::pair<std::string, std::string>>{
           {"two-tier:leaves=4000,nodes-per-leaf=4000,spines=8", "16000000 nodes and 4008"},
           {"fat-tree:radix=256,levels=3", "4194304 nodes and 81920"},  // 5 radix^2 / 4
           {"fat-tree:radix=256,levels=3,taper=2", "4194304 nodes and 57344"},
           {"fat-tree:radix=2048,levels=2,rails=2,node.adapters=2", "2097152 nodes and 6144"},
           {"torus:dims=200x200x200", "8000000 nodes and 8000000"},
           {"dragonfly:groups=1000,routers=100,nodes-per-router=100", "10000000 nodes and 100000"},
           {"tiers.toml:seed=1", "2000000 nodes and 2003"},
           {"graph.toml:seed=1", "12000 nodes and 12001"}}) {
    check_refusal(scratch, "show " + machine + ",routing=balanced",
                  sizes + " switches are too many to balance");
  }
  check_refusal(scratch, "compare torus:dims=200x200x200 :routing=balanced --benchmark pingpong",
                "too many to balance");
  CHECK(values_of("torus:dims=30x30x30,routing=balanced pingpong --sizes 8 --fabric crossbar --engine flow")
            .size() == 1);
}

TEST_CASE("a hostfile, a matrix or a second job that is too large is refused before the machine is built",
          "[slow]") {
  const Scratch scratch;
  std::string hosts;
  std::string messages;
  for (int rank = 0; rank < 40000; rank += 2) {
    hosts += fmt::format("n{} slots=2\n", rank);
    messages += fmt::format("{},{},8\n", rank, rank + 1);
  }
  scratch.write("hosts", hosts);
  scratch.write("pairs.csv", messages);
  const std::string machine = " crossbar:nodes=8000000,node.ranks=2 ";
  for (const auto& [words, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"run" + machine + "shift --hostfile hosts", "40000 ranks (its limit is 32768)"},
           {"exec" + machine + "--hostfile hosts -- program.c", "exec can run 8192 ranks, not 40000"},
           {"run" + machine + "pairs.csv", "40000 ranks (its limit is 32768)"},
           {"run" + machine + "shift --ranks 4 --background shift:ranks=32765", "32769 ranks (its limit is"},
           {"run" + machine + "shift --ranks 4 --background shift:hostfile=hosts",
            "40004 ranks (its limit is"},
           {"run" + machine + "shift --ranks 4 --background shift --engine flow",
            "shift has 15999996 messages, too many to repeat"}}) {
    check_refusal(scratch, words, message);
  }
}

TEST_CASE("a matrix counts as the messages that it has, however uneven its phases") {
  const Scratch scratch;
  std::string messages = repeated("0,1,8,0\n", 5000);
  for (int phase = 1; phase <= 2500; ++phase) {
    messages += fmt::format("1,0,8,{}\n", phase);
  }
  CHECK(values_of("crossbar:nodes=4 shift --ranks 2 --sizes 8 --engine flow --background " +
                  scratch.write("uneven.csv", messages))
            .size() == 1);
}

TEST_CASE("too large a file is refused before it is read") {
  const Scratch scratch;
  REQUIRE(shell(scratch, "truncate -s 257M big.toml big.csv big && truncate -s 1025M big.xml").succeeded());
  for (const std::string words :
       {"show big.toml", "run frost big.csv", "run frost shift --hostfile big", "lesson big.toml",
        "import big --out a.toml", "calibrate frost --within-node big"}) {
    check_refusal(scratch, words, "this file is too large; the limit is 256 MiB");
  }
  check_refusal(scratch, "show big.xml", "the limit is 1024 MiB");
  check_refusal(scratch, "import /dev/zero --out a.toml", "this is a device");
}

TEST_CASE("too deep a nesting is refused before it is followed") {
  const Scratch scratch;
  constexpr int deep = 200'000;
  const std::string lesson =
      "title = 't'\naim = 'a'\n[example]\ntext = 't'\nunit = 'us'\nby-hand = 1\nsimulate = ";
  for (const auto& [command, file, text] : std::initializer_list<std::array<std::string, 3>>{
           {"show", "keys.toml", "node" + repeated(".a", deep) + " = 1\n"},
           {"show", "header.toml", "[node" + repeated(".\"a\"", deep) + "]\n"},
           {"show", "both.toml", "a = " + repeated("{x=1,a" + repeated(".a", 30) + "=", 30)},
           {"show", "lists.toml", "a = " + repeated("[", deep)},
           {"show", "zones.xml",
            "<platform>" + repeated("<zone>", deep) + repeated("</zone>", deep) + "</platform>"},
           {"import --out a.toml", "graph.dot", "graph g " + repeated("{", deep)},
           {"lesson", "calls.toml", lesson + "'" + repeated("max(", deep) + "'"},
           {"lesson", "factors.toml", lesson + "'1" + repeated("*1", deep) + "'"}}) {
    check_refusal(scratch, command + " " + scratch.write(file, text), "nested more than 64 deep");
  }
  check_refusal(scratch, "show frost" + repeated(":fabric=frost", 5000), "nested more than 64 deep");
}

TEST_CASE("dots and brackets in a machine file's text and comments are no nesting") {
  const Scratch scratch;
  const std::string marks = repeated("[.", 100);
  const std::string file =
      scratch.write("a.toml", "extends = 'frost' # " + marks + "\nname = '\\'\ntitle = \"\\\"" + marks +
                                  "\"\nevidence = \"\"\"\n\"" + marks + "\"\"\"\"\n# '\n#" + marks);
  CHECK_THAT(output_of("show " + file), Contains(marks));
}

TEST_CASE("ranks that only stand by do not count towards SMPI's limit", "[simgrid]") {
  const Scratch scratch;
  const std::string large = "crossbar:nodes=100000 ";
  CHECK(values_of(large + "exchange --pairs 1024").size() == 5 * 17);
  CHECK(values_of(large + scratch.write("m.csv", "0,99999,8,1\n" + repeated("0,1,8,2\n", 17000)) +
                  " --phases 1")
            .size() == 1);
}

TEST_CASE("a run that is within the limits and out of memory says so", "[capped]") {
  const Finished run = shell(Scratch(), caps + "linkjam run crossbar:nodes=16777216 shift --engine flow");
  CHECK(run.status == 1);
  CHECK_THAT(run.err, Contains("out of memory"));
}

}  // namespace linkjam
