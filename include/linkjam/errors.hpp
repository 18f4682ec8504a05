#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace linkjam {

// Where a value came from: a file position, or just a name such as "--set".
struct Location {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
};

// The user can mend it. The program exits with 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const Location& where, const std::string& message);
};

// The input was accepted, and the work gave no result, or could not hand it over. The program exits with 1.
class SimulationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace linkjam
