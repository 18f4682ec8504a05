#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace linkjam {

struct Cell {
  std::string text;
  bool is_number = false;  // right-aligned, and unquoted in JSON

  Cell() = default;
  Cell(std::string words) : text(std::move(words)) {}
  Cell(const char* words) : text(words) {}
};

inline constexpr int readable_digits = 4;

Cell number(double value, int digits = 6);
Cell whole(std::optional<std::uint64_t> value);
Cell right_aligned(std::string text);
Cell percent(double share, bool with_sign = false);

using Row = std::vector<Cell>;

struct Table {
  std::vector<std::string> columns;
  std::vector<Row> rows;

  [[nodiscard]] bool is_numeric(std::size_t column) const;
};

enum class Format { table, csv, json };

std::string to_text(const Table& table);
std::string to_csv(const Table& table);
std::string to_json(const Table& table);
std::string to_format(const Table& table, Format format);

}  // namespace linkjam
