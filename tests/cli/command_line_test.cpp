#include <nlohmann/json.hpp>

#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/text_file.hpp"
#include "support/support.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

constexpr const char* clean_machine = R"(title = "Small"

[node]
ranks = 2

[fabric]
topology = "two-tier"
leaves = 2
nodes-per-leaf = 2
spines = 1
bandwidth = { value = "2 GB/s", published = "A data sheet" }
)";

}  // namespace

TEST_CASE("run and show keep their columns") {
  CHECK(output_of("run crossbar:nodes=2 pingpong --sizes 1000000 --format csv") ==
        "machine,benchmark,ranks,bytes,phase,metric,value,unit\n"
        "crossbar:nodes=2,pingpong,2,1000000,,time,1001.02,us\n"
        "crossbar:nodes=2,pingpong,2,1000000,,bandwidth,998.985,MB/s\n");
  CHECK_THAT(output_of("show two-tier:leaves=4,nodes-per-leaf=3,spines=2 --format csv"),
             Contains("metric,value,unit\n") && Contains("\nnodes,12,") && Contains("\nranks,12,") &&
                 Contains("\nswitches,6,") && Contains("\ncables,20,"));
  CHECK_THAT(output_of("show dell-poweredge --format csv"),
             Contains("\nnodes,1280,") && Contains("\nranks,2560,"));
  CHECK_THAT(output_of("show cray-opteron --route 0,2"), Contains("n0->leaf0") && Contains("n1.memory"));
}

TEST_CASE("JSON holds what CSV does", "[simgrid]") {
  const auto json = nlohmann::json::parse(output_of("run crossbar:nodes=3 aapc --sizes 1MB --format json"));
  CHECK(json["format"] == 1);
  REQUIRE(json["rows"].size() == 4);
  CHECK(json["rows"][2]["phase"] == 2);
  CHECK(json["rows"][2]["value"].get<double>() == within(0.001, 1001));
  for (const std::string command : {"machines", "show frost", "validate --machine pengra"}) {
    CHECK(!nlohmann::json::parse(output_of(command + " --format json"))["rows"].empty());
  }
}

TEST_CASE("run shows its table, and writes its rows to --out") {
  const Scratch scratch;
  const std::string run = "run crossbar:nodes=2 pingpong --sizes 1MB --timeout 5m";
  for (const std::string format : {"csv", "json"}) {
    CHECK_THAT(output_of(run + " --out " + scratch.path("a." + format)), Contains("1 MB       1001"));
    CHECK(read_text(scratch.path("a." + format)) == output_of(fmt::format("{} --format {}", run, format)));
  }
}

TEST_CASE("a run that will take SMPI many minutes says so before it starts") {
  CHECK_THAT(linkjam("run frost alltoall --no-cache --timeout 0.001").err, Contains("28 million messages"));
}

TEST_CASE("the same command gives the same bytes, whatever the number of jobs", "[slow]") {
  const std::string command = "run cray-opteron beff --ranks 24 --seed 7 --no-cache --format csv --jobs ";
  const std::string first = output_of(command + "1");
  CHECK(first == output_of(command + "3"));
  CHECK(output_of("run frost random-pairs --ranks 40 --seed 1") !=
        output_of("run frost random-pairs --ranks 40 --seed 2"));
}

TEST_CASE("a mistake on the command line is named, with a hint") {
  for (const auto& [words, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"rnu frost beff", "did you mean \"run\""},
           {"run frots beff", "did you mean \"frost\""},
           {"run opteron beff", "did you mean \"cray-opteron\""},
           {"run frost pingpog", "did you mean \"pingpong\""},
           {"run frost", "BENCHMARK is required"},
           {"run frost shift --rank 4", "did you mean \"--ranks\""},
           {"run frost shift --ranks 5000", "hold 1088"},
           {"run frost shift --ranks 1", "at least 2 ranks"},
           {"run frost shift --ranks -3", "negative"},
           {"run frost shift --ranks-per-node 17", "holds 16"},
           {"run frost shift --ranks 8 --distance 8", "at most 7"},
           {"run frost shift --sizes 4GiB", "too large"},
           {"run frost shift --sizes 1XB", "--sizes: \"1XB\" is not a size"},
           {"run frost barrier --distance 2", "does not apply to barrier"},
           {"run frost aapc --ranks 4 --phases 9", "from 1 to 3"},
           {"run frost gyro --ranks 17", "multiples of 16"},
           {"run frost shift --format cvs", "did you mean \"csv\""},
           {"run frost shift --set node.copy-rat=1GB/s", "did you mean \"node.copy-rate\""},
           {"run crossbar shift", "crossbar:nodes=8"},
           {"run two-tier:leaves=2,spines=1 shift", "fabric.nodes-per-leaf is missing"},
           {"run two-tier:leaves=0,nodes-per-leaf=2,spines=1 shift", "at least 1"},
           {"run fat-tree:radix=7,levels=2 shift", "must be even"},
           {"run hypercube:dimensions=40 shift", "at most 21"},
           {"run torus:dims=9999x9999x9999 shift", "the limits are"},
           {"run crossbar:nodes=100000 shift", "--engine flow"},
           {"run crossbar:nodes=20000 aapc", "--engine flow"},
           {"run missing.toml shift", "missing.toml: cannot read"},
           {"show frost --route 0,9999", "no rank 9999"},
           {"calibrate pengra", "no published row sets a value"},
           {"run frost shift --timeout 5x", "--timeout"},
           {"validate --engine flow", "under SMPI alone"},
           {"validate --machine frots", "did you mean \"frost\""}}) {
    CHECK_THAT(refusal_of(words), Contains(message));
  }
}

TEST_CASE("a mistake in a machine file is named with its line") {
  const Scratch scratch;
  const auto refusal = [&](const std::string& from, const std::string& to) {
    return refusal_of("show " + scratch.write("my.toml", replaced(clean_machine, from, to)));
  };
  CHECK_THAT(refusal("2 GB/s", "100 Gb"),
             Contains("my.toml:11:23: fabric.bandwidth \"100 Gb\" has no time unit"));
  CHECK_THAT(refusal("spines", "spine"),
             Contains("my.toml:10:") && Contains("did you mean \"fabric.spines\""));
  CHECK_THAT(refusal("[node]", "[nodes]"), Contains("my.toml:3:") && Contains("did you mean \"node\""));
  CHECK_THAT(refusal("published", "publishd"),
             Contains("my.toml:11:") && Contains("did you mean \"published\""));
  CHECK_THAT(refusal("\"two-tier\"", "two-tier"), Contains("my.toml:7:") && Contains("quotation marks"));
  CHECK_THAT(refusal("two-tier", "two-teir"),
             Contains("my.toml:7:") && Contains("did you mean \"two-tier\""));
  CHECK_THAT(refusal("spines = 1", "spines = 1\nnodes = 5"),
             Contains("my.toml:11:") && Contains("room for 4"));
  CHECK_THAT(refusal("ranks = 2", "ranks = 3\nsockets = 2"),
             Contains("my.toml:5:") && Contains("does not divide"));
  CHECK_THAT(refusal("title", "format = 99\ntitle"), Contains("my.toml:1:") && Contains("newer linkjam"));
  CHECK_THAT(refusal("title", "extends = \"my.toml\"\ntitle"), Contains("in a circle"));
}

TEST_CASE("a fabric in pieces is refused, naming two nodes") {
  CHECK_THAT(refusal_of("show cray-x1-msp --set fabric.cables.direct.count=0"), Contains("from n0 to n1"));
}

TEST_CASE("a user's machine file works as a shipped one does") {
  const Scratch scratch;
  const std::string run = " shift --distance 4 --sizes 1MB";
  CHECK(value_of(scratch.write("my.toml", clean_machine) + run) == within(0.01, 2002));
  CHECK(value_of(scratch.write("windows.toml", "\xEF\xBB\xBF" + join(split(clean_machine, "\n"), "\r\n")) +
                 run) == within(0.01, 2002));
  CHECK(value_of(scratch.write("wide.toml", "extends = \"my.toml\"\n[fabric]\nspines = 2\n") + run) ==
        within(0.01, 1002));
  CHECK(value_of(scratch.write("copy.toml", read_text(data_path("platforms/frost.toml"))) + run) ==
        value_of("frost" + run));
}

TEST_CASE("hostfiles are read as Open MPI and MPICH read them") {
  const Scratch scratch;
  const std::string run = "crossbar:nodes=4,node.ranks=2 shift --distance 2 --sizes 1MB --hostfile ";
  for (const char* text :
       {"n0 slots=2\nn3 slots=2\n", "n0:2\r\n# rack: B\r\n\r\nn3:2", "n0\nn0\nn3.0\nn3.1\n"}) {
    CHECK(value_of(run + scratch.write("hosts", text)) == within(0.01, 2001));
  }
  CHECK_THAT(refusal_of("run " + run + scratch.write("hosts", "n0:2\nn9\n")),
             Contains("hosts:2: unknown host \"n9\""));
  CHECK_THAT(refusal_of("run " + run + scratch.write("hosts", "n0:3\n")),
             Contains("hosts:1: too many ranks on n0"));
}

TEST_CASE("a hostfile that is a pipe serves every run that needs it") {
  const Scratch scratch;
  const std::string hosts = scratch.write("hosts", "n0\nn3\n");
  for (const std::string words :
       {"sweep crossbar:nodes=4 shift --vary sizes=1MB,2MB --hostfile ",
        "compare crossbar:nodes=4 bus:nodes=4 --benchmark shift --sizes 1MB --hostfile ",
        "run crossbar:nodes=4 shift --sizes 1MB --hostfile <(echo n1; echo n2) --background "
        "shift:hostfile="}) {
    const auto output_with = [&](const std::string& file) {
      const Finished run =
          shell(scratch, fmt::format("linkjam {}{} --engine flow --format csv", words, file));
      INFO(words << run.err);
      REQUIRE(run.succeeded());
      return run.out;
    };
    CHECK(output_with("<(cat hosts)") == output_with(hosts));
  }
}

}  // namespace linkjam
