#include "core/quantity.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "formats/csv.hpp"
#include "formats/text_file.hpp"
#include "support/support.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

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

TEST_CASE("text is the same however an editor saved it") {
  using namespace std::string_literals;
  const std::string plain = "1 µs\nb\n";
  CHECK(plain_utf8("\xEF\xBB\xBF"s + "1 µs\r\nb\r\n") == plain);
  CHECK(plain_utf8("1\xC2\xA0µs\rb\r") == plain);
  CHECK(plain_utf8("\x1b[1;32m1 µs\x1b[0m\nb\n") == plain);
  CHECK(plain_utf8("1 \xB5s\nb\n") == plain);
  CHECK(plain_utf8("\xFF\xFE"s + "1\0 \0\xB5\0s\0\r\0\n\0b\0\n\0"s) == plain);
  CHECK(plain_utf8("\0001\0 \0\xB5\0s\0\n\0b\0\n"s) == plain);
}

TEST_CASE("CSV fields survive quoting") {
  const std::string awkward = "a,\"b\"\nc";
  const auto records = parse_csv("x,y\n" + csv_field(awkward) + ",2\n\n3,4\n", "file.csv");
  REQUIRE(records.size() == 2);
  CHECK(records[0]["x"] == awkward);
  CHECK(records[1].where.line == 5);
}

TEST_CASE("the nearest name is suggested") {
  CHECK_THAT(unknown_name("key", "bandwith", {"latency", "bandwidth"}),
             Contains("did you mean \"bandwidth\""));
  CHECK_THAT(unknown_name("key", "zzzzzzzz", {"latency", "bandwidth"}),
             Contains("choose from latency, bandwidth"));
}

TEST_CASE("the generator gives SplitMix64's reference sequence") {
  Random random({});
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("a write that fails leaves the old file, and nothing else") {
  const Scratch scratch;
  const std::string path = scratch.write("kept.txt", "old");
  CHECK_THROWS(write_file(path, [](std::ostream& out) {
    out << "half";
    throw SimulationError("stop");
  }));
  CHECK(read_bytes(path) == "old");
  CHECK(stems_in(scratch.path(), ".part").empty());
}

}  // namespace linkjam
