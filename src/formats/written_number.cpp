#include "formats/written_number.hpp"

#include <algorithm>
#include <cctype>

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Whether the marks part the digits in threes, as in 12,345,678.
bool is_grouped(std::string_view digits, char mark) {
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (((digits.size() - i) % 4 == 0) != (digits[i] == mark)) {
      return false;
    }
  }
  return std::isdigit(static_cast<unsigned char>(digits[0])) != 0 && digits[0] != '0';
}

// Whether the last mark of a number is a decimal one.
bool has_fraction(std::string_view written, std::string_view digits, const NumberStyle& style) {
  const char mark = digits[digits.find_last_of(".,")];
  if (!is_grouped(digits, mark) || digits.find(mark == '.' ? ',' : '.') != nowhere) {
    return true;
  }
  const bool is_whole = style.is_count && digits.size() == written.size();
  if (std::ranges::count(digits, mark) > 1 || style.thousands_marks.find(mark) != nowhere ||
      (is_whole && !digits.ends_with("000"))) {
    return false;
  }
  if (!is_whole && style.decimal_marks.find(mark) != nowhere) {
    return true;
  }
  throw InputError(fmt::format(
      "\"{}\" could have a decimal mark or a thousands separator; write it with neither", written));
}

}  // namespace

std::string plain_number(std::string_view written, const NumberStyle& style) {
  written.remove_prefix(written.starts_with('+') || written.starts_with('\'') ? 1 : 0);
  const std::string_view digits = trim(written.substr(0, written.find_first_not_of("0123456789.,' ")));
  const std::size_t last_mark = digits.find_last_of(".,");
  const bool is_decimal = last_mark != nowhere && has_fraction(written, digits, style);
  std::string whole(is_decimal ? digits.substr(0, last_mark) : digits);
  if (const std::size_t first_mark = whole.find_first_of(".,' "); first_mark != nowhere) {
    const char mark = whole[first_mark];
    if (!is_grouped(whole, mark)) {
      throw InputError(
          fmt::format("\"{}\" is not a number; write its digits without marks between them", written));
    }
    std::erase(whole, mark);
  }
  return is_decimal ? whole + "." + std::string(written.substr(last_mark + 1))
                    : whole + std::string(written.substr(digits.size()));
}

}  // namespace linkjam
