#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/size_ranges.hpp"

namespace linkjam {

// What a key holds. The first seven are numbers, in bytes, seconds and bytes a second.
enum class Kind {
  count,  // at least 1
  whole,
  number,
  ratio,  // "3" or "3:1"
  bytes,
  time,
  rate,
  flag,
  text,   // one name, such as a policy's
  names,  // of nodes or switches, which may hold any mark
  words,  // these may also have commas between them
  parts,  // or plus signs
  dimensions,
  size_ranges,
  cables,
};

using Words = std::vector<std::string>;

struct ListedCable {
  std::string a;
  std::string b;
  std::uint32_t count = 1;
  std::size_t line = 0;  // in its file; zero if the whole list has one place
};

using Value = std::variant<double, std::uint64_t, bool, std::string, Words, Dimensions, SizeRanges,
                           std::vector<ListedCable>>;

inline bool is_number(Kind kind) {
  return kind < Kind::flag;
}

// Of a kind that is one.
double number_in(const Value& value);

// Of any kind but cables, whose reader needs their lines. Throws InputError.
Value parse_value(Kind kind, std::string_view text);
// For people and for files: measures get four digits.
std::string format_value(Kind kind, const Value& value);

}  // namespace linkjam
