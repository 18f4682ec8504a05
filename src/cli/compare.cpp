#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/simulation_options.hpp"
#include "whatif/comparison_report.hpp"

namespace linkjam {
namespace {

// ":KEY=VALUE" stands for the first machine with that change.
std::vector<Request> read_requests(const Arguments& arguments) {
  const std::vector<std::string> machines = arguments.all("MACHINE");
  if (machines.size() < 2 || machines[0].starts_with(':')) {
    throw InputError(
        "compare needs a machine and another, or a variant of it, as in: frost :node.adapters=1");
  }
  std::vector<Request> requests(machines.size(), read_request(arguments));
  for (std::size_t i = 0; i < machines.size(); ++i) {
    const bool is_variant = machines[i].starts_with(':');
    requests[i].machine = machines[is_variant ? 0 : i];
    requests[i].variant = is_variant ? machines[i].substr(1) : "";
  }
  return requests;
}

void compare_machines(const Arguments& arguments) {
  const Format format = read_format(arguments);
  const std::string out = read_out(arguments, {".html", ".svg"});
  const std::vector<Request> requests = read_requests(arguments);
  const bool explains = !arguments.has("--no-explain") && (format == Format::table || out.ends_with(".html"));
  const std::vector<Contender> contenders = compare(requests, read_simulator(arguments), explains);

  const Page page = comparison_page(contenders, arguments.text("--metric"));
  write_out(format == Format::table ? page_text(page) : to_format(tidy_comparison(contenders), format));
  if (!out.empty()) {
    write_page_or_picture(out, page, comparison_plot(contenders, arguments.text("--metric")));
  }
}

}  // namespace

Command compare_command() {
  const Options own = {
      {"MACHINE", "", "two or more; MACHINE:KEY=VALUE,... is a variant, and :KEY=VALUE,... one of the first",
       Option::Takes::several, true},
      {"--benchmark", "BENCHMARK", benchmark_argument()[0].help, Option::Takes::one, true},
      {"--out", "FILE.html|.svg", "plot the results; a page also has the tables"},
      {"--no-explain", "", "skip the reruns, by the flow engine, that say what limits each machine",
       Option::Takes::nothing}};
  return {
      "compare", "Run one benchmark on several machines or variants",
      "linkjam compare fat-tree:radix=12,levels=2 :taper=3 --benchmark alltoall --sizes 64KiB",
      own + metric_option() + options_of_a_run() + engine_options() + simulator_options() + format_option(),
      compare_machines};
}

}  // namespace linkjam
