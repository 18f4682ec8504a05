#include "system/process.hpp"

#include "support/support.hpp"

namespace linkjam {

TEST_CASE("a process may take and give far more than a pipe holds, or ignore its input") {
  const std::string input(5'000'000, 'x');
  const Finished both = run_process({"tee", "/dev/stderr"}, input);
  CHECK(both.succeeded());
  CHECK((both.out == input));
  CHECK((both.err == input));

  const Finished deaf = run_process({"sh", "-c", "exec <&-; echo done; exit 3"}, input);
  CHECK(deaf.out == "done\n");
  CHECK(deaf.status == 3);
}

}  // namespace linkjam
