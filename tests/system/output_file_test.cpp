#include "system/output_file.hpp"

#include "core/error.hpp"
#include "support/support.hpp"
#include "system/files.hpp"

namespace linkjam {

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
