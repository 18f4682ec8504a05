#include "formats/machines/machine_file.hpp"
#include "formats/machines/machine_name.hpp"
#include "machine/keys.hpp"
#include "machine/machine.hpp"
#include "support/support.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {

TEST_CASE("every value of a shipped machine says where it is from") {
  for (const std::string& name : shipped_machines()) {
    const Description description = describe_machine(name);
    CHECK(description.name == name);
    CHECK(!description.evidence.empty());
    for (const auto& [key, setting] : description.settings) {
      INFO(name << ": " << key);
      CHECK(setting.origin != Origin::given);
      CHECK(!setting.note.empty());
    }
  }
}

TEST_CASE("every fitted value lies within its declared range") {
  for (const std::string& name : shipped_machines()) {
    const Description description = describe_machine(name);
    for (const auto& [key, range] : description.fit) {
      INFO(name << ": " << key);
      if (!is_number(kind_of(key))) {
        continue;  // ranges of sizes, which are fitted to measured curves
      }
      CHECK(values_of(description).real(key) >= number_in(range.low.value));
      CHECK(values_of(description).real(key) <= number_in(range.high.value));
    }
  }
}

TEST_CASE("the committed XML platforms are current, small and large enough") {
  const Scratch scratch;
  for (const std::string& name : shipped_machines()) {
    INFO(name << ": run scripts/regenerate");
    output_of("export " + name + " --small --out " + scratch.path(name + ".xml"));
    for (const char* extension : {".xml", ".hostfile"}) {
      CHECK((read_bytes(scratch.path(name + extension)) ==
             read_bytes(data_path("platforms/" + name + extension))));
    }
    const Description exported = describe_machine(data_path("platforms/" + name + ".xml"));
    CHECK(exported.platform->text.size() < 2'010'000);
    CHECK(build_machine(exported).ranks() >=
          std::min(128U, values_of(exported).count("study.measured-ranks")));
  }
}

}  // namespace linkjam
