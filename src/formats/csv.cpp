#include "formats/csv.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace linkjam {
namespace {

// Takes one record off the front of `text`, and counts the lines that it spans.
std::vector<std::string> take_fields(std::string_view& text, Location& where, char separator = ',') {
  const Location start = where;
  std::vector<std::string> fields(1);
  bool quoted = false;
  while (!text.empty()) {
    const char letter = text.front();
    text.remove_prefix(1);
    where.line += letter == '\n' ? 1 : 0;
    if (letter == '"' && quoted && text.starts_with('"')) {
      fields.back() += '"';
      text.remove_prefix(1);
    } else if (letter == '"' && (quoted || trim(fields.back()).empty())) {
      quoted = !quoted;
    } else if (letter == separator && !quoted) {
      fields.emplace_back();
    } else if (letter == '\n' && !quoted) {
      break;
    } else {
      fields.back() += letter;
    }
  }
  if (quoted) {
    throw InputError(start, "a quotation mark is never closed");
  }
  return fields;
}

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
bool has_fraction(std::string_view field, std::string_view digits, char thousands) {
  const char mark = digits[digits.find_last_of(".,")];
  if (!is_grouped(digits, mark) || digits.find(mark == '.' ? ',' : '.') != std::string_view::npos) {
    return true;
  }
  const bool is_bare = digits.size() == field.size();
  if (std::ranges::count(digits, mark) > 1 || (is_bare && !digits.ends_with("000"))) {
    return false;  // a count has no fraction
  }
  if (thousands != 0 && (mark == thousands || !is_bare)) {
    return mark != thousands;
  }
  throw InputError("\"" + std::string(field) +
                   "\" could have a decimal mark or a thousands separator; write it with neither");
}

}  // namespace

const std::string& CsvRecord::operator[](std::string_view column) const {
  const auto field = fields.find(column);
  if (field == fields.end()) {
    throw InputError({where.file, 1}, "the column \"" + std::string(column) + "\" is missing");
  }
  return field->second;
}

std::vector<CsvRecord> parse_csv(std::string_view text, const std::string& file) {
  Location where{file, 1};
  const std::vector<std::string> header = take_fields(text, where);
  std::vector<CsvRecord> records;
  while (!text.empty()) {
    CsvRecord record{where, {}};
    const std::vector<std::string> fields = take_fields(text, where);
    if (std::ranges::all_of(fields, &std::string::empty)) {
      continue;
    }
    if (fields.size() != header.size()) {
      throw InputError(record.where, "this row has " + std::to_string(fields.size()) +
                                         " fields, and the header has " + std::to_string(header.size()));
    }
    for (std::size_t i = 0; i < header.size(); ++i) {
      record.fields[header[i]] = fields[i];
    }
    records.push_back(std::move(record));
  }
  return records;
}

std::vector<CsvRow> split_csv(std::string_view text, const std::string& file, char separator) {
  std::vector<CsvRow> rows;
  for (Location where{file, 1}; !text.empty();) {
    CsvRow row{where, take_fields(text, where, separator)};
    std::ranges::for_each(row.fields, [](std::string& field) { field = std::string(trim(field)); });
    while (!row.fields.empty() && row.fields.back().empty()) {
      row.fields.pop_back();
    }
    if (!row.fields.empty()) {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

char thousands_mark(const std::vector<CsvRow>& rows, std::size_t column, char separator) {
  for (const CsvRow& row : rows) {
    for (const char mark : {'.', ','}) {
      if (column < row.fields.size() && std::ranges::count(row.fields[column], mark) > 1) {
        return mark;
      }
    }
  }
  return separator == ',' ? ',' : '\0';
}

std::string plain_number(std::string_view field, char thousands) {
  field.remove_prefix(field.starts_with('+') || field.starts_with('\'') ? 1 : 0);
  const std::string_view digits = trim(field.substr(0, field.find_first_not_of("0123456789.,' ")));
  const std::size_t last_mark = digits.find_last_of(".,");
  const bool is_decimal = last_mark != std::string_view::npos && has_fraction(field, digits, thousands);
  std::string whole(is_decimal ? digits.substr(0, last_mark) : digits);
  if (const std::size_t mark = whole.find_first_of(".,' "); mark != std::string::npos) {
    const char letter = whole[mark];
    if (!is_grouped(whole, letter)) {
      throw InputError("\"" + std::string(field) +
                       "\" is not a number; write its digits without marks between them");
    }
    std::erase(whole, letter);
  }
  return is_decimal ? whole + "." + std::string(field.substr(last_mark + 1))
                    : whole + std::string(field.substr(digits.size()));
}

std::string csv_field(std::string_view text) {
  if (text.find_first_of(",\"\n\r") == std::string_view::npos) {
    return std::string(text);
  }
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

}  // namespace linkjam
