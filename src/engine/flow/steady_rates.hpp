#pragma once

#include "engine/flow/head_of_line.hpp"

// The rates at which streams settle when every link takes its inputs in turn. An input is a message's sender,
// or, in a lossless fabric, the buffer at the end of a cable. What goes from an input i to a link o is a turn
// t.
//
//   flow(t) <= bound(t) = weight(t) * level(o)                   taking turns
//   allowance(i) = the least of load(i) * bound(t) / flow(t)     a full buffer stops as a whole
//   level(o):  the sum of min(offer(t), bound(t)) = min(capacity(o), allowance(o))
//   offer(t) = flow(t) / load(i) * min(supply(i), the allowance of i by its other turns)
//   supply(i) = min(capacity(i), the sum of the offers into i)
//
// A turn's offer is what it would carry if its own link let it. A sweep carries the offers downstream and the
// levels upstream, and then moves each sender towards its allowance. Without buffers, every input is a
// sender, and this is the distributed way to max-min fairness of Charny, Clark and Jain 1995.
namespace linkjam {

class SteadyRates {
 public:
  explicit SteadyRates(const Pipes& pipes) : pipes_(pipes), turns_(pipes), head_of_line_(pipes) {}

  // Sets each stream's rate, starting from the rates that they have. No link is left above its
  // capacity. It stops when the rates are within about `precision` of their allowances, as a share of them,
  // and returns how near they came.
  double solve(std::span<Stream* const> streams, double precision, int most_sweeps);

  // Of a stream of the last solution: the links of which each holds back the one before it, from its sender
  // on. The last is full, and need not be one of the stream's own. Empty if its ceiling limits it.
  [[nodiscard]] Path holding_back(const Stream& stream) const;

 private:
  // What an input's turns let it grow by, as a factor.
  struct Leeway {
    double least = no_event;
    double next = no_event;  // were it not for the tightest turn
    const Turn* tightest = nullptr;
  };
  // What its turns can offer, as a factor of their flows.
  struct Urge {
    double supply = 1;
    Leeway leeway;
  };
  struct Sender {
    double step = 0.6;  // as a share of the way to its allowance
    double last_move = 0;
    bool has_ended = false;
  };

  bool keep_turns(std::span<Stream* const> streams);
  void start_afresh(std::span<Stream* const> streams);
  void carry_offers_down();
  void carry_levels_up();
  void share_out(std::uint32_t stage, double room);
  void share_among(std::span<const Turn> turns, double room);
  double move_senders(double longest_step);

  const Pipes& pipes_;
  Turns turns_;
  HeadOfLine head_of_line_;
  std::vector<double> rates_;  // these two by sender
  std::vector<Sender> senders_;
  std::vector<double> ceilings_;  // these four by stage. The capacity, or less behind a blocked head of line
  std::vector<double> rooms_;     // the least of that and the allowance
  std::vector<Urge> urges_;
  std::vector<Leeway> coming_;  // gathered for the next sweep
  std::vector<Turn> ports_;
};

}  // namespace linkjam
