#include "render/page.hpp"
#include "formats/machines/machine_name.hpp"
#include "formats/text_file.hpp"
#include "render/network_picture.hpp"
#include "render/plot.hpp"
#include "support/support.hpp"
#include "system/files.hpp"

namespace linkjam {
namespace {

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("text stays text in pages, plots and CSV") {
  const std::string awkward = "<script>'`echo x`&\nplot";
  const Table table{{awkward}, {{awkward}, {"=1+1"}}};
  const std::string svg = to_svg({awkward, {awkward}, {awkward}, {{awkward, {{1, 2}, {2, 3}}}}});
  const std::string html =
      to_html({awkward, {Heading{awkward}, Paragraph{awkward}, table, Picture{"a", awkward, svg}}});
  CHECK(occurrences(html, "<script") == 0);
  CHECK(occurrences(svg, "`echo x`") >= 4);
  CHECK_THAT(to_csv(table), Contains("\n'=1+1\n"));
}

TEST_CASE("a small network is drawn whole, and a large one grouped") {
  const auto picture = [](const std::string& text) {
    return network_svg(build_machine(describe_machine(text)));
  };
  const std::string small = picture("two-tier:leaves=4,nodes-per-leaf=3,spines=2");
  CHECK(occurrences(small, "class=\"node\"") == 12);
  CHECK(occurrences(small, "class=\"switch\"") == 6);
  CHECK(occurrences(small, "class=\"wire\"") == 20);
  CHECK(occurrences(picture("hypercube:dimensions=4"), "class=\"wire\"") == 16 + 32);
  CHECK(occurrences(picture("fat-tree:radix=32,levels=3"), "<rect") < 300);
}

TEST_CASE("the report is one page that needs no network", "[simgrid]") {
  const Scratch out;
  output_of("validate --machine tc2k --out " + out.path("report"));
  const std::string html = read_text(out.path("report/report.html"));
  CHECK_THAT(html, Contains("Scorecard") && Contains("contention off") && Contains("Figure 14") &&
                       Contains("node.io-rate"));
  CHECK(occurrences(html, "<svg") == stems_in(out.path("report/figures"), ".svg").size());
  CHECK(occurrences(html, "src=") + occurrences(html, "href=\"http") + occurrences(html, "href='http") == 0);
  CHECK_THAT(read_text(out.path("report/report.md")), Contains("(figures/2005-14.svg)"));
  CHECK_THAT(read_text(out.path("report/sensitivity.csv")), Contains("\nllnl.tc2k.32on8.pairwise,"));
}

}  // namespace linkjam
