#pragma once

#include <string>

#include "linkjam/errors.hpp"

namespace linkjam {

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
