#include "engine/flow/head_of_line.hpp"

#include <algorithm>

namespace linkjam {
namespace {

// How long an input keeps another waiting. Its packet is half across, on average. With few inputs, packets
// arrive in step, and it is less far: this constant gives Karol's figures for 2 to 8 ports.
double in_the_way(double held, double used) {
  constexpr double in_step = 0.45;
  return std::max(held - used / 2 * (1 - in_step * held * (1 - held)), 0.0);
}

void queue_at_output(std::span<const Turn> inputs, double pace, std::span<double> held) {
  double queue = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    held[i] = in_the_way(held[i], inputs[i].flow * pace);
    queue += held[i];
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    held[i] = inputs[i].flow * pace * (1 + queue - held[i]);
  }
}

}  // namespace

void HeadOfLine::start(Turns& turns, std::span<double> ceilings) {
  constexpr int steps = 4;
  held_.assign(turns.turns.size(), 0);
  for (int step = 0; step < steps; ++step) {
    lower_ceilings(turns, ceilings);
  }
}

void HeadOfLine::lower_ceilings(Turns& turns, std::span<double> ceilings) {
  std::size_t first = 0;
  for (std::uint32_t stage = turns.senders(); stage < turns.end(); first += turns.into(stage++).size()) {
    if (const Stage& output = turns.stages[stage];
        pipes_.has_buffer(output.link) && output.channel == Stage::whole) {
      queue_at_output(turns.into(stage), 1 / output.capacity, std::span(held_).subspan(first));
    }
  }
  totals_.assign(turns.end(), 0);
  for (std::size_t turn = 0; turn < held_.size(); ++turn) {
    totals_[turns.turns[turn].from] += held_[turn];
  }
  for (std::size_t turn = 0; turn < held_.size(); ++turn) {
    held_[turn] /= std::max(totals_[turns.turns[turn].from], 1.0);
  }
  for (std::uint32_t stage = turns.senders(); stage < turns.end(); ++stage) {
    const double capacity = turns.stages[stage].capacity;
    ceilings[stage] = totals_[stage] > 0 ? std::min(capacity, turns.loads[stage] / totals_[stage]) : capacity;
  }
}

}  // namespace linkjam
