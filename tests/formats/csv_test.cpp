#include "formats/csv.hpp"

#include "support/catch.hpp"

namespace linkjam {

using Fields = std::vector<std::string>;

TEST_CASE("CSV fields survive quoting") {
  const std::string awkward = "a,\"b\"\nc";
  const auto records = parse_csv("x,y\n" + csv_field(awkward) + ",2\n\n3,4\n", "file.csv");
  REQUIRE(records.size() == 2);
  CHECK(records[0]["x"] == awkward);
  CHECK(records[1].where.line == 5);
}

TEST_CASE("a stray quotation mark in a title leaves the rows below it alone") {
  const auto rows = split_csv("\"Solver\" traffic, 5\" rack\n\n 0 ; \"a;b\" ;;\n;;\n\"x\ny\";1\n2", "f", ';');
  REQUIRE(rows.size() == 4);
  CHECK(rows[1].fields == Fields{"0", "a;b"});
  CHECK(rows[1].where.line == 3);
  CHECK(rows[2].fields == Fields{"x\ny", "1"});
  CHECK(rows[3].where.line == 7);
}

TEST_CASE("a line of CSV keeps its empty fields") {
  CHECK(csv_fields("\t1\t\t2\t", '\t') == Fields{"", "1", "", "2", ""});
  CHECK(csv_fields("8,\"1,5", ',') == Fields{"8", "1,5"});
}

TEST_CASE("a broken CSV is refused with its line") {
  CHECK_THROWS_WITH(parse_csv("x,y\n1,2\n3,\"4\n5,6\n", "f"), Contains("f:3:") && Contains("never closed"));
  CHECK_THROWS_WITH(parse_csv("x,y\n\n1\n", "f"), Contains("f:3:") && Contains("the header has 2"));
}

}  // namespace linkjam
