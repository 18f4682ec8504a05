#include "core/random.hpp"

#include "support/catch.hpp"

namespace linkjam {

TEST_CASE("the generator gives SplitMix64's reference sequence") {
  Random random({});
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

}  // namespace linkjam
