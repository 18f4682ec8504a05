#pragma once

#include <stdexcept>
#include <string>

namespace linkjam {

// Where a value came from: a file position, or just a name such as "--set".
struct Location {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
};

// The user can mend it. Exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const Location& where, const std::string& message);
};

// The input was accepted, and the work gave no result, or could not hand it over. Exit status 1.
class SimulationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the system calls an errno, to go in the middle of a sentence.
std::string reason_for(int error);

// Runs `read`, and says of any input error where it arose and what was being read.
template <typename Read>
auto blaming(const Location& where, const std::string& subject, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(where, subject.empty() ? error.what() : subject + " " + error.what());
  }
}

}  // namespace linkjam
