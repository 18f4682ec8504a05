#include "core/text.hpp"

#include "support/catch.hpp"

namespace linkjam {

TEST_CASE("the nearest name is suggested") {
  CHECK_THAT(unknown_name("key", "bandwith", {"latency", "bandwidth"}),
             Contains("did you mean \"bandwidth\""));
  CHECK_THAT(unknown_name("key", "zzzzzzzz", {"latency", "bandwidth"}),
             Contains("choose from latency, bandwidth"));
}

}  // namespace linkjam
