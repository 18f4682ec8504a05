#include "formats/written_number.hpp"

#include "support/catch.hpp"

namespace linkjam {

TEST_CASE("most numbers show what their marks mean") {
  CHECK(plain_number("1,5 MB", {}) == "1.5 MB");
  CHECK(plain_number("0,125", {}) == "0.125");
  CHECK(plain_number("1.048.576", {}) == "1048576");
  CHECK(plain_number("1 024", {}) == "1024");
  CHECK(plain_number("1,000.5", {}) == "1000.5");
  CHECK(plain_number("1.000,5", {}) == "1000.5");
  CHECK(plain_number("1,5E+06", {}) == "1.5E+06");
  CHECK_THROWS_WITH(plain_number("10 24", {}), Contains("is not a number"));
}

TEST_CASE("one mark before three digits is settled by the number's source, or refused") {
  CHECK(plain_number("1,500 MB", {.decimal_marks = ","}) == "1.500 MB");
  CHECK(plain_number("1,500 MB", {.thousands_marks = ","}) == "1500 MB");
  CHECK(plain_number("1.024", {.decimal_marks = ".", .is_count = true}) == "1024");
  CHECK_THROWS_WITH(plain_number("1,500 MB", {.decimal_marks = "."}),
                    Contains("decimal mark or a thousands"));
  CHECK_THROWS_WITH(plain_number("1.000", {.decimal_marks = ".", .is_count = true}),
                    Contains("\"1.000\" could"));
}

}  // namespace linkjam
