#include <sys/stat.h>

#include "core/format.hpp"
#include "support/support.hpp"

namespace linkjam {
namespace {

Finished with_worker(const std::string& script) {
  const Scratch scratch;
  const std::string worker = scratch.write("worker", "#!/bin/sh\n" + script + "\n");
  chmod(worker.c_str(), S_IRWXU);
  return linkjam("run crossbar:nodes=2 shift --no-cache", {"LINKJAM_WORKER=" + worker});
}

// start COMMAND...  runs it as a terminal would, in a process group of its own, and sets $id.
// await TEST        waits until the test passes, or the command has ended.
// ending            prints its status, and any process that it has left behind.
const std::string job_control = R"(
export LINKJAM_CACHE=$PWD/cache TMPDIR=$PWD/tmp
mkdir tmp
start() { set -m; STARTED_IN=$PWD "$@" & id=$!; set +m; }
its_processes() { grep -lszxF "STARTED_IN=$PWD" /proc/[0-9]*/environ | cut -d/ -f3; }
named() { for each in $(its_processes); do [[ $(cat /proc/$each/comm) != $1 ]] || echo $each; done 2>/dev/null; }
is_running() { [[ -n $(named "$1") ]]; }
await() { until eval "$1" || ! kill -0 $id 2>/dev/null; do sleep 0.02; done; }
ending() {
  wait $id 2>/dev/null
  echo $?
  for _ in {1..50}; do [[ -n $(its_processes) ]] || return 0; sleep 0.02; done
  echo left $(its_processes)
  kill -KILL $(its_processes)
}
entries() { find cache -type f ! -name '*.part' -printf '%f %i\n' 2>/dev/null | sort; }
)";

// Fifteen batches.
const std::string long_run = "linkjam run crossbar:nodes=300 aapc --format csv";

}  // namespace

TEST_CASE("a worker that fails gives a plain message and no number") {
  for (const auto& [script, message] : {std::pair("kill -SEGV $$", "died (segmentation fault)"),
                                        {"kill -KILL $$", "run out of memory"},
                                        {"echo deadlock >&2; exit 1", "failed: deadlock"},
                                        {"exit 0", "cut short"}}) {
    const Finished run = with_worker(script);
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, Contains(message));
  }
  CHECK_THAT(linkjam("run crossbar:nodes=2 shift --no-cache", {"LINKJAM_WORKER=/no/such/file"}).err,
             Contains("cannot start"));
}

TEST_CASE("a time limit stops either engine", "[simgrid]") {
  for (const std::string engine : {"smpi", "flow"}) {
    const Finished run = linkjam("run altix-bx2 beff --no-cache --timeout 0.5 --engine " + engine);
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, Contains("--timeout"));
  }
}

TEST_CASE("a worker that is killed costs only its own batch", "[simgrid]") {
  const Scratch scratch;
  const Finished run = shell(scratch, job_control + "run='" + long_run + "'" + R"sh(
start $run >first.csv
await '[[ -n $(entries) ]]'
await 'kill -KILL $(named linkjam-worker) 2>/dev/null; false'
ending
entries >finished
$run >second.csv
$run --no-cache | cmp - second.csv
[[ -s finished && ! -s first.csv ]] && entries | comm -13 - finished && echo kept
)sh");
  CHECK(run.out == "1\nkept\n");
  CHECK_THAT(run.err, Contains("worker process died (killed)") && !Contains("cmp:"));
}

TEST_CASE("Ctrl-C, SIGTERM and SIGKILL leave no worker, and keep the finished batches", "[simgrid]") {
  for (const auto& [how, status] :
       {std::pair("-INT -- -$id", "130"), {"-TERM $id", "143"}, {"-KILL $id", "137"}}) {
    const Scratch scratch;
    const Finished run =
        shell(scratch, fmt::format("{}start {}\nawait '[[ -n $(entries) ]] && is_running linkjam-worker'\n"
                                   "kill {}; ending; [[ -z $(entries) ]] || echo kept",
                                   job_control, long_run, how));
    CHECK(run.out == std::string(status) + "\nkept\n");
    CHECK_THAT(run.err, !Contains("linkjam:"));
  }
}

TEST_CASE("SIGTERM and SIGKILL also end a worker that would never finish", "[simgrid]") {
  const Scratch scratch;
  scratch.write("endless.c", "#include <stdio.h>\nint main() { fopen(\"started\", \"w\"); for (;;) {} }\n");
  const Finished run = shell(scratch, job_control + R"sh(
for signal in TERM KILL; do
  start linkjam exec crossbar:nodes=1 -- endless.c
  await '[[ -e started ]]'
  kill -$signal $id
  ending
  rm started
done
)sh");
  CHECK(run.out == "143\n137\n");
}

TEST_CASE("Ctrl-C while a file is written leaves the old one, and nothing else", "[slow]") {
  const Scratch scratch;
  scratch.write("out/big.xml", "old\n");
  const Finished run = shell(scratch, job_control + R"sh(
start linkjam export dell-poweredge --out out/big.xml
await '[[ -n $(find out -name "*.part" -size +0) ]]'
kill -INT -- -$id
ending
ls -A out
cat out/big.xml
)sh");
  CHECK(run.out == "130\nbig.xml\nold\n");
  CHECK_THAT(run.err, Contains("warning: out/big.xml will take about"));
}

TEST_CASE("Ctrl-C in a sweep keeps its finished points", "[slow]") {
  const Scratch scratch;
  const Finished run = shell(scratch, job_control + R"sh(
sweep='linkjam sweep fat-tree:radix=32,levels=3 random-ring --engine flow --vary seed=1..24 --no-cache --jobs 1'
start $sweep --out r.csv
await 'ls r.points/*.point &>/dev/null'
kill -INT -- -$id
ending
ls
finished=$(ls r.points | wc -l)
(($($sweep --out r.csv 2>&1 | grep -c 'done earlier') == finished)) && $sweep | cmp - r.csv && echo resumed
)sh");
  CHECK(run.out == "130\nr.points\ntmp\nresumed\n");
}

TEST_CASE("Ctrl-C, --timeout and a killed worker also end a compiler, and what a user's program has started",
          "[simgrid]") {
  const Scratch scratch;
  scratch.write("parent.c",
                "#include <stdlib.h>\nint main() { return system(\"(tail -f /dev/null &); sleep 600\"); }\n");
  scratch.write("slow.c", "#include \"never.h\"\n");
  const Finished run = shell(scratch, job_control + R"sh(
mkfifo never.h
for pair in parent.c:sleep slow.c:cc1; do
  start linkjam exec crossbar:nodes=1 -- ${pair%:*}
  await "is_running ${pair#*:}"
  kill -INT -- -$id
  ending
done
start linkjam exec crossbar:nodes=1 -- parent.c
await "is_running sleep"
kill -KILL $(named linkjam-worker)
ending
start linkjam exec crossbar:nodes=1 --timeout 0.5 -- slow.c
ending
ls -A tmp
)sh");
  CHECK(run.out == "130\n130\n1\n1\n");
}

}  // namespace linkjam
