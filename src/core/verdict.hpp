#pragma once

#include <array>
#include <cmath>
#include <string>
#include <string_view>

namespace linkjam {

// Whether a measurement may set a machine's values. One that repeats another is shown, and not scored.
enum class Role { fit, check, repeat };

// How a prediction compares: the first three for a number, and the others for a claim.
enum class Verdict { match, near, miss, holds, fails };

inline constexpr auto role_names = std::to_array<std::string_view>({"fit", "check", "repeat"});

inline std::string name_of(Role role) {
  return std::string(role_names.at(static_cast<std::size_t>(role)));
}

inline std::string name_of(Verdict verdict) {
  return std::array{"match", "near", "miss", "holds", "fails"}.at(static_cast<std::size_t>(verdict));
}

inline Verdict verdict_on_number(double relative_error) {
  constexpr double match = 0.10;
  constexpr double near = 0.25;
  const double off = std::abs(relative_error);
  return off <= match ? Verdict::match : (off <= near ? Verdict::near : Verdict::miss);
}

}  // namespace linkjam
