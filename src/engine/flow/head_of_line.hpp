#pragma once

#include "engine/flow/turns.hpp"

// Head-of-line blocking. A FIFO input has one first packet, which holds the input while it waits for its
// output and while it crosses. By mean-value analysis with fixed service times (Reiser 1979), for the turn t:
//
//   used(t) = flow(t) / the speed of its output
//   held(t) = used(t) * (1 + the sum of held(u) - used(u) / 2 over the other turns u into that output)
//
// are the shares of time in which the input's first packet crosses by t, and in which it waits for t or
// crosses. An input cannot be held more than all the time, so its ceiling is its load / the sum of held(t).
// Under uniform traffic on a large switch this gives 2 - sqrt(2), the limit of Karol, Hluchyj and Morgan
// 1987.
namespace linkjam {

class HeadOfLine {
 public:
  explicit HeadOfLine(const Pipes& pipes) : pipes_(pipes) {}

  // For new turns, whose flows have been added up.
  void start(Turns& turns, std::span<double> ceilings);
  // One step towards the solution. Sets the links' ceilings, by stage.
  void lower_ceilings(Turns& turns, std::span<double> ceilings);

 private:
  const Pipes& pipes_;
  std::vector<double> held_;    // by turn
  std::vector<double> totals_;  // by input
};

}  // namespace linkjam
