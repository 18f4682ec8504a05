#include "traffic/phase.hpp"

#include <array>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"

namespace linkjam {

void check_message_size(Bytes bytes) {
  if (bytes > limits::message) {
    throw InputError("a message of " + format_bytes(bytes) + " is too large; the limit is " +
                     format_bytes(limits::message));
  }
}

void Phase::send(Rank source, Rank destination, Bytes bytes, Round round) {
  check_message_size(bytes);
  messages.push_back({source, destination, round, static_cast<std::uint32_t>(bytes)});
}

void Phase::post(Rank source, Rank destination, Bytes bytes, double slot) {
  posts.push_back({messages.size(), slot});
  send(source, destination, bytes);
}

void Phase::exchange(Rank a, Rank b, Bytes bytes, Round round) {
  send(a, b, bytes, round);
  send(b, a, bytes, round);
}

void Phase::compute(Rank rank, double seconds, Round round) {
  if (seconds > 0) {
    work.push_back({rank, round, seconds});
  }
}

Phase phase_with_buffers_of(Bytes bytes) {
  return {.working_set = 2 * static_cast<double>(bytes)};
}

std::string digest_of(const Phase& phase) {
  const std::array<double, 6> rest = {phase.working_set, phase.direct ? 1.0 : 0.0, 1.0 * phase.timed_ranks,
                                      phase.timed_from,  phase.measured.first,     phase.measured.end};
  return digest(digest(memory_of(phase.messages)) + digest(memory_of(phase.work)) +
                digest(memory_of(phase.posts)) + digest(memory_of(rest)));
}

}  // namespace linkjam
