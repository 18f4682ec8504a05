#include "engine/flow/steady_rates.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace linkjam {
namespace {

// With room for every offer, it is the level that one turn could reach alone.
double level_for(std::span<const Turn> turns, double room) {
  double spare = room;
  double weight = 0;
  for (const Turn& turn : turns) {
    spare -= turn.offer();
    weight += turn.weight;
  }
  double level = room / weight;
  if (spare >= 0) {
    for (const Turn& turn : turns) {
      level = std::max(level, (turn.offer() + spare) / turn.weight);
    }
    return level;
  }
  for (double before = 0; level > before;) {
    before = level;
    spare = room;
    weight = 0;
    for (const Turn& turn : turns) {
      const auto is_content = static_cast<double>(turn.offer() <= turn.weight * before);  // spares a branch
      spare -= is_content * turn.offer();
      weight += (1 - is_content) * turn.weight;
    }
    level = weight > 0 ? spare / weight : before;
  }
  return level;
}

}  // namespace

// While streams only end, their senders can fall silent and stay, which saves connecting the others anew.
bool SteadyRates::keep_turns(std::span<Stream* const> streams) {
  constexpr double silent = 1e-20;
  if (3 * streams.size() < 2 * senders_.size() ||
      std::ranges::any_of(streams, [](const Stream* each) { return each->sender == unconnected; })) {
    return false;
  }
  std::ranges::for_each(senders_, [](Sender& each) { each.has_ended = true; });
  std::ranges::for_each(streams, [&](const Stream* each) { senders_[each->sender].has_ended = false; });
  for (std::uint32_t sender = 0; sender < senders_.size(); ++sender) {
    if (senders_[sender].has_ended) {
      rates_[sender] = ceilings_[sender] = silent;
    }
  }
  turns_.add_up(rates_);
  return true;
}

// A new stream starts at an equal share of its most crowded link, which is right for a lone one and for many
// that are alike.
void SteadyRates::start_afresh(std::span<Stream* const> streams) {
  turns_.connect(streams);
  rates_.assign(streams.size(), 1);
  if (std::ranges::any_of(streams, [](const Stream* each) { return each->rate == 0; })) {
    turns_.add_up(rates_);
    rates_ = turns_.headroom();
  }
  for (std::uint32_t i = 0; i < streams.size(); ++i) {
    streams[i]->sender = i;
    rates_[i] = streams[i]->rate > 0 ? streams[i]->rate : std::min(rates_[i], streams[i]->ceiling);
  }
  turns_.add_up(rates_);
  senders_.assign(streams.size(), {});
  ceilings_.resize(turns_.end());
  std::ranges::transform(turns_.stages, ceilings_.begin(), &Stage::capacity);
  rooms_ = ceilings_;
  urges_.assign(turns_.end(), {});
  coming_.assign(turns_.end(), {});
  if (pipes_.are_fifo) {
    head_of_line_.start(turns_, ceilings_);
  }
  carry_levels_up();
}

// Two turns that each took the other to be the limit would swing for ever. So none offers less than it
// carries, and an offer moves only part of the way.
void SteadyRates::carry_offers_down() {
  constexpr double step = 0.7;
  for (std::uint32_t stage = 0; stage < turns_.end(); ++stage) {
    double supply = stage < turns_.senders() ? no_event : 0;
    for (Turn& turn : turns_.into(stage)) {
      const Urge& input = urges_[turn.from];
      const double growth =
          std::min(input.supply, input.leeway.tightest == &turn ? input.leeway.next : input.leeway.least);
      turn.growth += step * (std::max(growth, 1.0) - turn.growth);
      supply += turn.offer();
    }
    urges_[stage].supply = std::min(supply, ceilings_[stage]) / turns_.loads[stage];
  }
}

void SteadyRates::share_among(std::span<const Turn> turns, double room) {
  const double level = turns.size() == 1 ? room / turns.front().weight : level_for(turns, room);
  for (const Turn& turn : turns) {
    const double growth = turn.weight * level / turn.flow;
    Leeway& input = coming_[turn.from];
    input.tightest = growth < input.least ? &turn : input.tightest;
    input.next = std::min(input.next, std::max(growth, input.least));
    input.least = std::min(input.least, growth);
  }
}

// The turn is the input port's, and the port's channels share it.
void SteadyRates::share_out(std::uint32_t stage, double room) {
  std::span<const Turn> turns = turns_.into(stage);
  if (!turns_.has_channels() || std::ranges::none_of(turns, &Turn::joins_port)) {
    share_among(turns, room);
    return;
  }
  ports_.clear();
  for (const Turn& turn : turns) {
    if (!turn.joins_port) {
      ports_.push_back({.weight = 1});
    }
    ports_.back().flow += turn.offer();
  }
  const double level = level_for(ports_, room);
  for (auto port = turns.begin(); port != turns.end();) {
    const auto next = std::ranges::find(port + 1, turns.end(), false, &Turn::joins_port);
    share_among({std::exchange(port, next), next}, level);
  }
}

void SteadyRates::carry_levels_up() {
  for (std::uint32_t stage = turns_.end(); stage-- > 0;) {
    urges_[stage].leeway = std::exchange(coming_[stage], {});
    rooms_[stage] = std::min(ceilings_[stage], urges_[stage].leeway.least * turns_.loads[stage]);
    if (stage >= turns_.senders()) {
      share_out(stage, rooms_[stage]);
    }
  }
}

// A sender that overshoots takes shorter steps, and one that keeps its direction longer ones (as in
// Riedmiller and Braun 1993). Returns the root mean square of the distances that were left.
double SteadyRates::move_senders(double longest_step) {
  constexpr double shortest_step = 0.1;
  double squares = 0;
  for (std::uint32_t i = 0; i < senders_.size(); ++i) {
    Sender& sender = senders_[i];
    const double move = sender.has_ended ? 0 : rooms_[i] - rates_[i];
    const bool has_overshot = move * std::exchange(sender.last_move, move) < 0;
    sender.step = std::clamp(sender.step * (has_overshot ? 0.5 : 1.2), shortest_step, longest_step);
    const double distance = move / std::max(rooms_[i], rates_[i]);
    squares += distance * distance;
    rates_[i] += sender.step * move;
  }
  return std::sqrt(squares / static_cast<double>(senders_.size()));
}

Path SteadyRates::holding_back(const Stream& stream) const {
  constexpr double rounding = 1 - 1e-3;
  constexpr double nearly = 1.2;  // a head of line that waits this much for one output is held back by it
  constexpr std::size_t longest = 256;  // on too few channels, the pressure may go round in a circle
  Path links;
  for (std::uint32_t stage = stream.sender; links.size() < longest;) {
    const double allowance = urges_[stage].leeway.least * turns_.loads[stage];
    if (allowance >= std::min(turns_.stages[stage].capacity * rounding, ceilings_[stage] * nearly)) {
      break;
    }
    stage = urges_[stage].leeway.tightest->to;
    links.push_back(turns_.stages[stage].link);
  }
  return links;
}

double SteadyRates::solve(std::span<Stream* const> streams, double precision, int most_sweeps) {
  constexpr double sweeps_to_half_step = 50;
  if (!keep_turns(streams)) {
    start_afresh(streams);
  }
  double distance = no_event;
  for (int sweep = 0; sweep < most_sweeps && distance > precision; ++sweep) {
    if (pipes_.are_fifo) {
      head_of_line_.lower_ceilings(turns_, ceilings_);
    }
    carry_offers_down();
    carry_levels_up();
    distance = move_senders(1 / (1 + sweep / sweeps_to_half_step));
    turns_.add_up(rates_);
  }
  const std::vector<double> headroom = turns_.headroom();
  for (Stream* stream : streams) {
    stream->rate = rates_[stream->sender] * std::min(headroom[stream->sender], 1.0);
  }
  return distance;
}

}  // namespace linkjam
