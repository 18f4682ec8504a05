#include "support/support.hpp"

#include <filesystem>

#include "core/text.hpp"
#include "formats/csv.hpp"
#include "formats/text_file.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"
#include "whatif/variation.hpp"

namespace linkjam {
namespace {

const std::string sweep =
    "sweep two-tier:leaves=2,nodes-per-leaf=4,spines=4 bisection --sizes 1MB --no-cache ";

std::string values_in(const std::string& text) {
  return join(parse_variation(text).values, " ");
}

}  // namespace

TEST_CASE("a range counts, adds or multiplies, in the unit of its first value") {
  CHECK(values_in("seed=1..4,9,2") == "1 2 3 4 9");
  CHECK(values_in("slow-share=0.1..0.3+0.1") == "0.1 0.2 0.3");
  CHECK(values_in("ranks=2..40x4") == "2 8 32");
  CHECK(values_in("sizes=256KiB..1MiBx2") == "256KiB 512KiB 1024KiB");
  CHECK(values_in("latency=500ns..1us+250ns") == "500ns 750ns 1000ns");
  CHECK(values_in("bandwidth=1GB/s..3GB/s") == "1GB/s 2GB/s 3GB/s");
  CHECK(values_in("fabric=fat-tree:radix=4,levels=2;crossbar") == "fat-tree:radix=4,levels=2 crossbar");
  for (const char* wrong :
       {"seed", "seed=", "seed=4..1", "seed=1..4x1", "seed=1..4+0", "seed=1..1e9", "seed=1..b"}) {
    CHECK_THROWS_AS(parse_variation(wrong), InputError);
  }
}

TEST_CASE("a sweep writes the product of its lists as tidy rows, whatever the number of jobs") {
  const std::string command = sweep + "--vary spines=1..4x2 --vary bandwidth=1GB/s,2GB/s --jobs ";
  const std::string text = output_of(command + "3");
  CHECK(text == output_of(command + "1"));
  CHECK(lines_of(text)[0] == "machine,benchmark,ranks,bytes,phase,metric,value,unit,spines,bandwidth");
  const std::vector<CsvRecord> rows = parse_csv(text, "output");
  CHECK(rows.size() == 12);
  for (const CsvRecord& row : rows) {
    const double flow_time = 4000 / std::stod(row["spines"]) / std::stod(row["bandwidth"]);
    CHECK(std::stod(row["value"]) ==
          within(0.001, row["metric"] == "time" ? flow_time + 2 : 4e6 / (flow_time + 2)));
  }
}

TEST_CASE("a sweep gives the spread over seeds, and a plot") {
  const Scratch scratch;
  output_of(sweep + "--vary routing=destination-mod-k,hashed --vary seed=1..8 --engine flow --out " +
            scratch.path("r.csv"));
  std::vector<double> hashed;
  for (const CsvRecord& row : parse_csv(read_text(scratch.path("r.csv")), "rows")) {
    if (row["routing"] == "hashed" && row["metric"] == "time") {
      hashed.push_back(std::stod(row["value"]));
    }
  }
  const std::vector<CsvRecord> spread = parse_csv(read_text(scratch.path("r.spread.csv")), "spread");
  REQUIRE(spread.size() == 2);
  CHECK(spread[0]["deviation"] == "0");
  CHECK(spread[1]["seeds"] == "8");
  CHECK(std::stod(spread[1]["least"]) == std::ranges::min(hashed));
  CHECK(std::stod(spread[1]["most"]) == std::ranges::max(hashed));
  CHECK(std::ranges::min(hashed) < std::ranges::max(hashed));
  CHECK_THAT(read_text(scratch.path("r.svg")), Contains("<svg") && Contains("hashed"));
  CHECK(!std::filesystem::exists(scratch.path("r.points")));
}

TEST_CASE("a failed point is reported and does not stop the rest") {
  const Finished run = linkjam(sweep + "--vary failed-switches=4,0,1 --engine flow");
  CHECK(run.status == 1);
  CHECK_THAT(run.err,
             Contains("failed-switches=4 failed:") && Contains("from n0 to n4") && Contains("1 of 3 points"));
  CHECK(parse_csv(run.out, "output").size() == 4);
  CHECK_THAT(refusal_of(sweep + "--vary spins=1,2"), Contains("did you mean \"fabric.spines\""));
  CHECK_THAT(refusal_of(sweep + "--vary seed=1 --vary seed=2"), Contains("varied twice"));
}

TEST_CASE("a sweep that is killed resumes without simulating a finished point again", "[simgrid]") {
  const Scratch scratch;
  // A worker that counts its calls, and kills the sweep on the third.
  const std::string worker = scratch.write("worker",
                                           "#!/bin/sh\necho >>\"$0.calls\"\n[ $(wc -l <\"$0.calls\") -ne 3 ] "
                                           "|| { kill -KILL $PPID; exit 1; }\nexec " +
                                               linkjam_path() + "-worker\n");
  std::filesystem::permissions(worker, std::filesystem::perms::owner_all);
  const std::string lists = sweep + "--vary spines=1..4 --jobs 1";
  const std::string command = lists + " --out " + scratch.path("r.csv");
  CHECK(linkjam(command, {"LINKJAM_WORKER=" + worker}).signal == 9);
  CHECK(!is_file(scratch.path("r.csv")));

  output_of(command, {"LINKJAM_WORKER=" + worker});
  CHECK(read_text(worker + ".calls").size() == 5);
  CHECK(read_text(scratch.path("r.csv")) == output_of(lists));
}

TEST_CASE("a long sweep runs if only some of its points can") {
  const Finished run = linkjam(
      "sweep fat-tree:radix=4,levels=2 shift --engine flow --vary radix=3..9 --vary seed=1..40 --no-cache");
  CHECK_THAT(run.err, Contains("160 of 280 points failed"));
}

TEST_CASE("a sweep loses neither the points nor the rows of an earlier one") {
  const Finished run = shell(Scratch(), R"sh(
sweep='linkjam sweep crossbar:nodes=8 shift --engine flow --out r.csv --vary'
$sweep ranks=2,4,6 --task 1/1
$sweep ranks=2 >/dev/null
ls r.points | wc -l
cp r.csv first.csv
sed -i '1s/1/0/' r.points/*
$sweep ranks=4,6,8 --merge >/dev/null
cmp first.csv r.csv && grep -c ,time, r.partial.csv
)sh");
  CHECK(run.out == "2\n2\n");
}

TEST_CASE("a sweep takes no stored point that is damaged or whose input has changed") {
  const Scratch scratch;
  const std::string matrix = scratch.write("m.csv", "0,1,1MB\n");
  const std::string lists = "sweep crossbar:nodes=2 " + matrix + " --vary latency=1us --engine flow";
  const std::string command = lists + " --out " + scratch.path("r.csv");
  output_of(command + " --task 1/1");
  CHECK(linkjam(command + " --merge").succeeded());
  scratch.write("m.csv", "0,1,2MB\n");
  CHECK_THAT(linkjam(command + " --merge").err, Contains("no task has finished this point"));

  output_of(command + " --task 1/1");
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path("r.points"))) {
    write_file(entry.path(), read_bytes(entry.path()).substr(0, 50));
  }
  output_of(command);
  CHECK(read_text(scratch.path("r.csv")) == output_of(lists));
}

TEST_CASE("the tasks of a job script merge to the bytes of a local sweep, and names stay text in it") {
  const Scratch scratch;
  const std::string matrix = scratch.write("it's$(false);`false`\"\n#SBATCH.csv", "0,1,1MB\n2,1,1MB\n");
  const std::string command =
      "sweep crossbar:nodes=3 " + matrix + " --vary bandwidth=1GB/s..5GB/s --exact --out ";
  output_of(command + scratch.path("local.csv"));
  output_of(command + scratch.path("array.csv") + " --script --tasks 2");
  for (const std::string task : {"1", "2"}) {
    CHECK(linkjam(command + scratch.path("array.csv") + " --merge").status == 1);
    CHECK(run_process({"env", "SLURM_ARRAY_TASK_ID=" + task, "sh", scratch.path("array.points/job.sh")})
              .succeeded());
  }
  output_of(command + scratch.path("array.csv") + " --merge");
  CHECK(read_bytes(scratch.path("array.csv")) == read_bytes(scratch.path("local.csv")));
  CHECK(read_bytes(scratch.path("array.svg")) == read_bytes(scratch.path("local.svg")));
}

}  // namespace linkjam
