#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace linkjam {

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);

// The trimmed, non-empty pieces between any of the separators.
std::vector<std::string> split(std::string_view text, std::string_view separators);

// Every line, empty ones too, so that index + 1 is the line number.
std::vector<std::string_view> lines_of(std::string_view text);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// With `to` in the place of every `from`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

// "1 cable", "2 cables"
std::string counted(std::size_t count, const std::string& one, const std::string& many = "");

// Breaks at spaces, and starts every line with `indent`.
std::string wrap(std::string_view text, std::size_t width, std::string_view indent = "");

// Safe as XML or HTML content and inside a quoted attribute.
std::string escape_markup(std::string_view text);

// `unknown benchmark "bef"; did you mean "beff"?`, or the choices when none is near.
std::string unknown_name(std::string_view what, std::string_view name, const std::vector<std::string>& known);

template <typename Table>
std::vector<std::string> names_in(const Table& table) {
  std::vector<std::string> names;
  names.reserve(std::size(table));
  for (const auto& row : table) {
    names.emplace_back(row.name);
  }
  return names;
}

// Looks a row up in one of the tables of topologies, policies, algorithms or benchmarks.
template <typename Table>
const auto& find_named(const Table& table, std::string_view what, std::string_view name) {
  for (const auto& row : table) {
    if (row.name == name) {
      return row;
    }
  }
  throw InputError(unknown_name(what, name, names_in(table)));
}

}  // namespace linkjam
