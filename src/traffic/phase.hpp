#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/quantity.hpp"

namespace linkjam {

using Rank = std::uint32_t;
using Round = std::uint32_t;

struct Message {
  Rank source;
  Rank destination;
  Round round;
  std::uint32_t bytes;
};

struct Work {
  Rank rank;
  Round round;
  double seconds;
};

// What the ranks do between two moments at which they all stand still. Each rank takes its rounds in
// order: it posts the round's receives and sends, waits for them all, and then does the round's work.
// Nothing but the messages keeps ranks in step.
struct Phase {
  static constexpr double out_of_cache = std::numeric_limits<double>::infinity();

  std::vector<Message> messages;
  std::vector<Work> work;
  double working_set = out_of_cache;  // the bytes that each rank keeps reusing
  bool direct = false;                // through shared memory, past MPI's matching and handshakes
  Rank timed_ranks = ~0U;             // the ranks from this one on are another job's, and are not timed

  // Throws InputError for a message that is too large.
  void send(Rank source, Rank destination, Bytes bytes, Round round = 0);
  void exchange(Rank a, Rank b, Bytes bytes, Round round = 0);
  void compute(Rank rank, double seconds, Round round);
};

// Throws InputError for one that is too large.
void check_message_size(Bytes bytes);

// A phase whose ranks reuse one send and one receive buffer.
Phase phase_with_buffers_of(Bytes bytes);

// Equal for phases that take the same time.
std::string digest_of(const Phase& phase);

}  // namespace linkjam
