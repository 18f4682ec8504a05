#pragma once

#include <string>
#include <string_view>

// The one rule for decimal commas and grouped digits.
namespace linkjam {

// Most numbers show what their marks mean: "1,5", "1.048.576", "1 024", "1,000.5". One such as "1,500" does
// not, and is settled by what is known of its source.
struct NumberStyle {
  std::string_view decimal_marks;
  std::string_view thousands_marks;
  bool is_count = false;  // without a unit it has no fraction, so "1.024" is 1024
};

// With a decimal point and no grouping; a unit stays. Throws InputError if it could mean two things.
std::string plain_number(std::string_view written, const NumberStyle& style);

}  // namespace linkjam
