#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Inside the program, sizes are bytes, times are seconds, and rates are bytes a second.
// The parsers throw InputError with a message that starts with the quoted text.
namespace linkjam {

using Bytes = std::uint64_t;

inline constexpr Bytes kibibyte = 1024;
inline constexpr Bytes mebibyte = 1024 * kibibyte;
inline constexpr double microsecond = 1e-6;
inline constexpr double megabyte_per_second = 1e6;

std::uint64_t parse_whole(std::string_view text);
std::uint32_t parse_count(std::string_view text);  // at least 1
double parse_number(std::string_view text);
Bytes parse_bytes(std::string_view text);  // "4096", "64 KiB", "1MB"; a bare K, M or G is binary
double parse_time(std::string_view text);  // "500 ns"
double parse_rate(std::string_view text);  // "12.5 GB/s", "100 Gb/s", "1GBps"
// The sizes of a grid, written "4x4x8".
struct Dimensions {
  std::vector<std::uint32_t> sizes;

  bool operator==(const Dimensions&) const = default;
};

Dimensions parse_dimensions(std::string_view text);
std::string format_dimensions(const Dimensions& dimensions);
double places_in(const std::vector<std::uint32_t>& shape);

std::string format_number(double value, int digits);  // significant digits, and no exponent
std::string format_bytes(Bytes bytes);                // exact
std::string format_time(double seconds);
std::string format_rate(double bytes_per_second);

}  // namespace linkjam
