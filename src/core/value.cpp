#include "core/value.hpp"

#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

bool parse_flag(std::string_view text) {
  const std::string word = lower(trim(text));
  if (word == "true" || word == "yes" || word == "on") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off") {
    return false;
  }
  throw InputError(fmt::format("\"{}\" is neither true nor false", text));
}

double parse_ratio(std::string_view text) {
  const std::size_t colon = text.find(':');
  return parse_number(text.substr(0, colon)) /
         (colon == std::string_view::npos ? 1 : parse_number(text.substr(colon + 1)));
}

std::string format_cables(const std::vector<ListedCable>& cables) {
  std::string lines;
  for (const ListedCable& cable : cables) {
    lines +=
        fmt::format("{} {}{}\n", cable.a, cable.b, cable.count == 1 ? "" : fmt::format(" {}", cable.count));
  }
  return lines;
}

}  // namespace

double number_in(const Value& value) {
  const auto* whole = std::get_if<std::uint64_t>(&value);
  return whole == nullptr ? std::get<double>(value) : static_cast<double>(*whole);
}

Value parse_value(Kind kind, std::string_view text) {
  switch (kind) {
    case Kind::count:
      return std::uint64_t{parse_count(text)};
    case Kind::whole:
      return parse_whole(text);
    case Kind::number:
      return parse_number(text);
    case Kind::ratio:
      return parse_ratio(text);
    case Kind::bytes:
      return parse_bytes(text);
    case Kind::time:
      return parse_time(text);
    case Kind::rate:
      return parse_rate(text);
    case Kind::flag:
      return parse_flag(text);
    case Kind::names:
      return split(text, " \t\n");
    case Kind::words:
      return split(text, " \t\n,");
    case Kind::parts:
      return split(text, " \t\n,+");
    case Kind::dimensions:
      return parse_dimensions(text);
    case Kind::size_ranges:
      return parse_size_ranges(text);
    default:
      return std::string(text);
  }
}

std::string format_value(Kind kind, const Value& value) {
  constexpr std::size_t line_width = 98;
  switch (kind) {
    case Kind::count:
    case Kind::whole:
      return fmt::format("{:.0f}", number_in(value));
    case Kind::number:
    case Kind::ratio:
      return format_number(number_in(value), 4);
    case Kind::bytes:
      return format_bytes(std::llround(number_in(value)));
    case Kind::time:
      return format_time(number_in(value));
    case Kind::rate:
      return format_rate(number_in(value));
    case Kind::flag:
      return std::get<bool>(value) ? "true" : "false";
    case Kind::text:
      return std::get<std::string>(value);
    case Kind::names:
      return wrap(join(std::get<Words>(value), " "), line_width);
    case Kind::dimensions:
      return format_dimensions(std::get<Dimensions>(value));
    case Kind::size_ranges:
      return format_size_ranges(std::get<SizeRanges>(value));
    case Kind::cables:
      return format_cables(std::get<std::vector<ListedCable>>(value));
    default:
      return join(std::get<Words>(value), " ");
  }
}

}  // namespace linkjam
