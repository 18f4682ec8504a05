#pragma once

#include <cstdint>
#include <string>

#include "core/error.hpp"

// The versions of what users store. tests/formats/ keeps a sample of each, which must always open.
namespace linkjam {

inline constexpr std::uint32_t machine_format = 1;  // also of models, and of exported platforms
inline constexpr std::uint32_t lesson_format = 1;
inline constexpr std::uint32_t sweep_point_format = 1;
inline constexpr std::uint32_t json_format = 1;

// Refuses a file whose format, as `text` gives it, is from a newer linkjam.
void check_format(const std::string& text, std::uint32_t newest, const Location& where);

}  // namespace linkjam
