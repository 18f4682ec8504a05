#include "core/settings.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

bool matches(std::string_view pattern, std::string_view key) {
  if (pattern.find('*') == std::string_view::npos) {
    return pattern == key;
  }
  return std::ranges::equal(split(pattern, "."), split(key, "."),
                            [](const std::string& a, const std::string& b) { return a == "*" || a == b; });
}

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

}  // namespace

std::string_view name_of(Origin origin) {
  switch (origin) {
    case Origin::published:
      return "published";
    case Origin::assumed:
      return "assumed";
    case Origin::fitted:
      return "fitted";
    default:
      return "given";
  }
}

const Parameter* find_parameter(const ParameterList& parameters, std::string_view key) {
  const auto found =
      std::ranges::find_if(parameters, [&](const Parameter& each) { return matches(each.name, key); });
  return found == parameters.end() ? nullptr : &*found;
}

double parse_as(Kind kind, std::string_view text) {
  switch (kind) {
    case Kind::count:
      return parse_count(text);
    case Kind::whole:
      return static_cast<double>(parse_whole(text));
    case Kind::bytes:
      return static_cast<double>(parse_bytes(text));
    case Kind::time:
      return parse_time(text);
    case Kind::rate:
      return parse_rate(text);
    case Kind::flag:
      return parse_flag(text) ? 1 : 0;
    default:
      return parse_number(text);
  }
}

std::string format_as(Kind kind, double value) {
  switch (kind) {
    case Kind::bytes:
      return value < 100 * kibibyte ? fmt::format("{:.0f} B", value)
                                    : fmt::format("{:.0f} KiB", value / kibibyte);
    case Kind::time:
      return format_time(value);
    case Kind::rate:
      return format_rate(value);
    case Kind::number:
      return format_number(value, 4);
    default:
      return fmt::format("{:.0f}", value);
  }
}

Values::Values(const Settings& settings, ParameterList parameters, Location whole)
    : settings_(settings), parameters_(std::move(parameters)), whole_(std::move(whole)) {}

void Values::check() const {
  for (const auto& [key, setting] : settings_) {
    if (parameter(key).kind != Kind::text) {
      static_cast<void>(real(key));
    }
  }
}

const Parameter& Values::parameter(std::string_view key) const {
  const Parameter* found = find_parameter(parameters_, key);
  if (found == nullptr) {
    throw InputError(where(key), unknown_name("key", key, names_in(parameters_)));
  }
  return *found;
}

bool Values::has(std::string_view key) const {
  return settings_.contains(key);
}

std::string Values::text(std::string_view key) const {
  if (const auto setting = settings_.find(key); setting != settings_.end()) {
    return setting->second.text;
  }
  const Parameter& declared = parameter(key);
  if (declared.fallback.empty()) {
    throw InputError(whole_, fmt::format("{} is missing ({})", key, declared.help));
  }
  return std::string(declared.fallback);
}

double Values::real(std::string_view key) const {
  const std::string written = text(key);
  return blaming(where(key), std::string(key), [&] { return parse_as(parameter(key).kind, written); });
}

double Values::real_or(std::string_view key, double otherwise) const {
  return has(key) ? real(key) : otherwise;
}

std::uint32_t Values::count(std::string_view key) const {
  return static_cast<std::uint32_t>(real(key));
}

std::vector<std::string> Values::words_after(std::string_view prefix) const {
  std::vector<std::string> words;
  for (const auto& [key, setting] : settings_) {
    if (key.starts_with(prefix)) {
      const std::string word = key.substr(prefix.size(), key.find('.', prefix.size()) - prefix.size());
      if (std::ranges::find(words, word) == words.end()) {
        words.push_back(word);
      }
    }
  }
  return words;
}

Location Values::where(std::string_view key) const {
  const auto setting = settings_.find(key);
  return setting == settings_.end() ? whole_ : setting->second.where;
}

void Values::reject(std::string_view key, const std::string& why) const {
  throw InputError(where(key), fmt::format("{} {}", key, why));
}

}  // namespace linkjam
