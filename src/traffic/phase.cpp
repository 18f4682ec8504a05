#include "traffic/phase.hpp"

#include "core/binary.hpp"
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

void put_phase(std::string& out, const Phase& phase) {
  put_list(out, phase.messages);
  put_list(out, phase.work);
  put(out, phase.working_set);
  put(out, phase.direct);
  put(out, phase.timed_ranks);
}

Phase take_phase(std::string_view& in) {
  return {take_list<std::vector<Message>>(in), take_list<std::vector<Work>>(in), take<double>(in),
          take<bool>(in), take<Rank>(in)};
}

}  // namespace linkjam
