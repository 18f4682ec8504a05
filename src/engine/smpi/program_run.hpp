#pragma once

#include <optional>
#include <string>
#include <vector>

#include "machine/machine.hpp"
#include "system/process.hpp"

// A user's own MPI program, run in a worker that shares our standard streams.
namespace linkjam {

struct ProgramRequest {
  Description machine;
  Placement placement;
  std::vector<std::string> arguments;  // the program as the user named it, and then its own
  double computation_scale = 0;        // simulated seconds for a second of real computing
  std::string library;                 // what SimGrid's compilers made of the program
};

struct LinkTraffic {
  LinkId link = 0;
  Bytes bytes = 0;  // with envelopes
  std::uint64_t messages = 0;
  double seconds_busy = 0;  // at its full rate
};

struct ProgramResult {
  std::string failure;  // empty if all went well
  bool is_bad_input = false;
  double seconds = 0;
  std::vector<LinkTraffic> links;
};

// Compiles the program first if it is a source file. Throws InputError or SimulationError on any failure.
ProgramResult run_program(ProgramRequest request, Clock::time_point deadline);

// The two sides talk through files in one folder.
void write_program_request(const std::string& folder, const ProgramRequest& request);
ProgramRequest read_program_request(const std::string& folder);
void write_result(const std::string& folder, const ProgramResult& result);
std::optional<ProgramResult> read_result(const std::string& folder);

}  // namespace linkjam
