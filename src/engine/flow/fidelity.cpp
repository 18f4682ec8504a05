#include "engine/flow/fidelity.hpp"

#include <algorithm>

namespace linkjam {

std::string doubt_about(const Machine& machine, const Plan& plan) {
  if (!machine.has_contention) {
    return "";
  }
  const Phase phase = plan.phase(0);
  // A few rounds cannot drift far.
  constexpr Round many_rounds = 8;
  if (std::ranges::any_of(phase.messages, [](const Message& each) { return each.round >= many_rounds; })) {
    return "ranks drift apart over this benchmark's many rounds, and small differences in timing then change "
           "which messages meet; under contention the flow engine can differ from SMPI by more than 3%";
  }
  constexpr Bytes small = 64 * kibibyte;
  if (machine.node.message_rate > 0 && plan.label(0).bytes.value_or(0) < small) {
    return "messages that reach a node at the same instant may take their turns in another order than under "
           "SMPI; below 64 KiB the flow engine can differ from it by more than 3%";
  }
  return "";
}

std::string doubt_about_unrest(double unrest) {
  constexpr double harmless = 0.02;
  return unrest <= harmless ? ""
                            : "the fluid model did not settle: its rates kept moving by more than 2%, so "
                              "this result is rough; check it with --engine packet";
}

}  // namespace linkjam
