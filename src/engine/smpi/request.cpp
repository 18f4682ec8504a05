#include "engine/smpi/request.hpp"

#include "core/binary.hpp"

namespace linkjam {

std::string encode_request(const Description& machine, const Placement& placement, bool exact,
                           std::string_view phases) {
  std::string bytes;
  put_description(bytes, machine);
  put_list(bytes, placement);
  put(bytes, exact);
  return bytes.append(phases);
}

WorkerRequest decode_request(std::string_view bytes) {
  WorkerRequest request{take_description(bytes), take_list<Placement>(bytes), take<bool>(bytes), {}};
  while (!bytes.empty()) {
    request.phases.push_back(take_phase(bytes));
  }
  return request;
}

}  // namespace linkjam
