#include "render/table.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "formats/csv.hpp"
#include "formats/format_version.hpp"

namespace linkjam {
namespace {

std::string text_line(const Row& row, const std::vector<std::size_t>& widths,
                      const std::vector<bool>& numeric) {
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i) {
    line += numeric[i] ? fmt::format("{:>{}}  ", row[i].text, widths[i])
                       : fmt::format("{:<{}}  ", row[i].text, widths[i]);
  }
  return line.erase(line.find_last_not_of(' ') + 1) + "\n";
}

// A spreadsheet would run text that starts like a formula.
std::string csv_cell(const Cell& cell) {
  const bool is_formula = !cell.is_number && cell.text.find_first_of("=+-@") == 0;
  return csv_field(is_formula ? "'" + cell.text : cell.text);
}

using Json = nlohmann::ordered_json;

// A number is the one that the cell shows, so that JSON and CSV agree to the last digit.
Json json_value(const Cell& cell) {
  if (cell.text.empty()) {
    return nullptr;
  }
  return cell.is_number && Json::accept(cell.text) ? Json::parse(cell.text) : Json(cell.text);
}

}  // namespace

Cell right_aligned(std::string text) {
  Cell cell(std::move(text));
  cell.is_number = true;
  return cell;
}

Cell number(double value, int digits) {
  return right_aligned(format_number(value, digits));
}

Cell whole(std::optional<std::uint64_t> value) {
  return right_aligned(value ? std::to_string(*value) : "");
}

Cell percent(double share, bool with_sign) {
  const std::string size = fmt::format("{:.1f}%", std::abs(100 * share));
  const char* plus = with_sign ? "+" : "";
  return right_aligned(size == "0.0%" ? size : (share < 0 ? "-" : plus) + size);
}

bool Table::is_numeric(std::size_t column) const {
  return !rows.empty() && std::ranges::all_of(rows, [&](const Row& row) {
    return row[column].is_number || row[column].text.empty();
  });
}

std::string to_text(const Table& table) {
  std::vector<std::size_t> widths;
  std::vector<bool> numeric;
  Row rule;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    std::size_t width = table.columns[i].size();
    for (const Row& row : table.rows) {
      width = std::max(width, row[i].text.size());
    }
    widths.push_back(width);
    numeric.push_back(table.is_numeric(i));
    const bool is_ragged_end = i + 1 == table.columns.size() && !numeric.back();
    rule.emplace_back(std::string(is_ragged_end ? table.columns[i].size() : width, '-'));
  }
  std::string text = text_line({table.columns.begin(), table.columns.end()}, widths, numeric) +
                     text_line(rule, widths, numeric);
  for (const Row& row : table.rows) {
    text += text_line(row, widths, numeric);
  }
  return text;
}

std::string to_csv(const Table& table) {
  const auto line = [](const Row& row) {
    std::vector<std::string> fields(row.size());
    std::ranges::transform(row, fields.begin(), csv_cell);
    return join(fields, ",") + "\n";
  };
  std::string text = line({table.columns.begin(), table.columns.end()});
  for (const Row& row : table.rows) {
    text += line(row);
  }
  return text;
}

std::string to_json(const Table& table) {
  Json document{{"format", json_format}, {"rows", Json::array()}};
  for (const Row& row : table.rows) {
    Json& object = document["rows"].emplace_back(Json::object());
    for (std::size_t i = 0; i < row.size(); ++i) {
      object[table.columns[i]] = json_value(row[i]);
    }
  }
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string to_format(const Table& table, Format format) {
  if (format == Format::table) {
    return to_text(table);
  }
  return format == Format::csv ? to_csv(table) : to_json(table);
}

}  // namespace linkjam
