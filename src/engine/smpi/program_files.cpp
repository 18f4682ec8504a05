#include "core/binary.hpp"
#include "engine/smpi/program_run.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"

namespace linkjam {

void write_program_request(const std::string& folder, const ProgramRequest& request) {
  std::string bytes;
  put_description(bytes, request.machine);
  put_list(bytes, request.placement);
  put(bytes, request.computation_scale);
  put_list(bytes, request.library);
  for (const std::string& argument : request.arguments) {
    put_list(bytes, argument);
  }
  write_file(folder + "/request", bytes);
}

ProgramRequest read_program_request(const std::string& folder) {
  const std::string file = read_bytes(folder + "/request", any_size);
  std::string_view bytes = file;
  ProgramRequest request{take_description(bytes),
                         take_list<Placement>(bytes),
                         {},
                         take<double>(bytes),
                         take_list<std::string>(bytes)};
  while (!bytes.empty()) {
    request.arguments.push_back(take_list<std::string>(bytes));
  }
  return request;
}

void write_result(const std::string& folder, const ProgramResult& result) {
  std::string bytes;
  put_list(bytes, result.failure);
  put(bytes, result.is_bad_input);
  put(bytes, result.seconds);
  put_list(bytes, result.links);
  write_file(folder + "/result", bytes);
}

std::optional<ProgramResult> read_result(const std::string& folder) {
  if (!is_file(folder + "/result")) {
    return std::nullopt;
  }
  const std::string file = read_bytes(folder + "/result", any_size);
  std::string_view bytes = file;
  return ProgramResult{take_list<std::string>(bytes), take<bool>(bytes), take<double>(bytes),
                       take_list<std::vector<LinkTraffic>>(bytes)};
}

}  // namespace linkjam
