#include <nlohmann/json.hpp>

#include "support/support.hpp"
#include "system/files.hpp"

namespace linkjam {
namespace {

const std::string tree = "explain two-tier:leaves=3,nodes-per-leaf=4,spines=1";

// Four ranks send to rank 3, and rank 6 shares its uplink with one of them.
std::string blocked_matrix(const Scratch& scratch) {
  return scratch.write(
      "blocked.csv",
      "source,destination,bytes\n6,9,3000000\n7,3,1000000\n0,3,1000000\n1,3,1000000\n2,3,1000000\n");
}

nlohmann::json row_of(const nlohmann::json& report, const std::string& upgrade) {
  const nlohmann::json& rows = report["rows"];
  const auto row =
      std::ranges::find_if(rows, [&](const nlohmann::json& each) { return each["upgrade"] == upgrade; });
  REQUIRE(row != rows.end());
  return *row;
}

TEST_CASE("explain shows a congestion tree's root, the links that it backs up, and what its victim loses") {
  const Scratch scratch;
  const std::string run = tree + ",sharing=back-pressure " + blocked_matrix(scratch) + " --engine flow";
  CHECK_THAT(output_of(run + " --out " + scratch.path("tree.svg")),
             Contains("congestion tree") && Contains("root is leaf0->n3") && Contains("n6 to n9") &&
                 Contains("33.3%"));
  CHECK_THAT(read_bytes(scratch.path("tree.svg")), Contains("class=\"halo root\"") &&
                                                       Contains("class=\"halo backed-up\"") &&
                                                       Contains("class=\"node victim\""));

  const auto row = row_of(nlohmann::json::parse(output_of(run + " --format json")), "congestion control");
  CHECK(row["time_us"].get<double>() == within(0.001, 4000));
  CHECK(row["cause"] == "back-pressure");
  CHECK(row["tree_root"] == "leaf0->n3");
  CHECK(row["backed_up"] ==
        "n0->leaf0; n1->leaf0; n2->leaf0; spine0->leaf0; leaf1->spine0; n6->leaf1; n7->leaf1");
  CHECK(row["victims"] == "6->9");
  CHECK(std::stod(row["victims_lose_us"].get<std::string>()) == within(0.001, 2000));
}

TEST_CASE("explain shows a congestion tree only where the fabric is lossless and there is a victim") {
  const Scratch scratch;
  CHECK_THAT(output_of(tree + " " + blocked_matrix(scratch) + " --engine flow"), !Contains("congestion"));
  CHECK_THAT(output_of(tree + " " + blocked_matrix(scratch) + " --engine packet"),
             Contains("root is leaf0->n3"));
  CHECK_THAT(output_of(tree + ",sharing=back-pressure shift --distance 4 --engine flow"),
             !Contains("congestion tree"));
}

TEST_CASE("explain offers routing that can be bought, and calls ideal routing a bound") {
  const std::string run =
      "explain dragonfly:groups=9,routers=4,nodes-per-router=2 shift --distance 8 --engine flow";
  const auto rows = nlohmann::json::parse(output_of(run + " --format json"));
  CHECK(row_of(rows, "ideal routing")["kind"] == "bound");
  CHECK(row_of(rows, "ideal routing")["speedup"].get<double>() == within(0.01, 8));
  for (const char* upgrade : {"spray routing", "adaptive routing", "ugal routing"}) {
    CHECK(row_of(rows, upgrade)["kind"] == "upgrade");
  }
  // At best, the direct cable and half of each of the other seven.
  CHECK(row_of(rows, "ugal routing")["speedup"].get<double>() == Approx(4.25).margin(0.25));
  CHECK_THAT(output_of(run), Contains("With ugal") && Contains("ideal routing (a bound)"));
}

}  // namespace
}  // namespace linkjam
