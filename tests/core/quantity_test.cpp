#include "core/quantity.hpp"

#include "support/catch.hpp"

namespace linkjam {

TEST_CASE("quantities are read with their units") {
  CHECK(parse_bytes("4096") == 4096);
  CHECK(parse_bytes("64 KiB") == 65536);
  CHECK(parse_bytes("1MB") == 1000000);
  CHECK(parse_bytes("1000K") == 1024000);
  CHECK(parse_bytes("1e6") == 1000000);
  CHECK(parse_time("500ns") == Approx(5e-7));
  CHECK(parse_time("1.5 µs") == Approx(1.5e-6));
  CHECK(parse_rate("100 Gb/s") == Approx(12.5e9));
  CHECK(parse_rate("1GBps") == Approx(1e9));
  CHECK(parse_rate("1 MiB/s") == Approx(1048576));
  CHECK(parse_dimensions("4X4x8").sizes == std::vector<std::uint32_t>{4, 4, 8});
}

TEST_CASE("a quantity that could mean two things is refused with a hint") {
  CHECK_THROWS_WITH(parse_rate("100 Gb"), R"("100 Gb" has no time unit; write "100 Gb/s" or "12.5 GB/s")");
  CHECK_THROWS_WITH(parse_rate("100"), Contains("is not a rate"));
  CHECK_THROWS_WITH(parse_rate("0 GB/s"), Contains("must lie between"));
  CHECK_THROWS_WITH(parse_time("500"), Contains("\"500 ns\""));
  CHECK_THROWS_WITH(parse_time("-1 us"), Contains("negative"));
  CHECK_THROWS_WITH(parse_time("1,5 us"), Contains("comma"));
  CHECK_THROWS_WITH(parse_bytes("8 kb"), Contains("is not a size"));
  CHECK_THROWS_WITH(parse_bytes("nan"), Contains("number"));
  CHECK_THROWS_WITH(parse_count("99999999999"), Contains("too large"));
  CHECK_THROWS_WITH(parse_dimensions("4x"), Contains("is not a shape"));
}

TEST_CASE("numbers are written without exponents or idle zeros") {
  CHECK(format_number(1001.016, 6) == "1001.02");
  CHECK(format_number(202946.4, 4) == "202946");
  CHECK(format_number(0.000125, 2) == "0.00013");
  CHECK(format_number(100, 4) == "100");
}

}  // namespace linkjam
