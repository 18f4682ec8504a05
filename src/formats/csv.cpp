#include "formats/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

struct FirstRow {
  std::vector<std::string> fields;
  std::size_t length = 0;
  bool has_ended = false;
  bool has_stray_quote = false;  // only under CSV_STRICT, like the next
  bool has_open_quote = false;
};

// libcsv is given a line at a time, since it does not say where a row ends.
FirstRow first_row(std::string_view text, char separator, unsigned char options) {
  const auto on_field = [](void* field, std::size_t size, void* row) {
    static_cast<FirstRow*>(row)->fields.emplace_back(trim({static_cast<const char*>(field), size}));
  };
  const auto on_end = [](int, void* row) { static_cast<FirstRow*>(row)->has_ended = true; };
  csv_parser parser{};
  csv_init(&parser, options | CSV_REPALL_NL | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  FirstRow row;
  while (!row.has_ended && !row.has_stray_quote && row.length < text.size()) {
    const std::size_t end = std::min(text.find('\n', row.length), text.size() - 1) + 1;
    row.length += csv_parse(&parser, &text[row.length], end - row.length, on_field, on_end, &row);
    row.has_stray_quote = csv_error(&parser) != CSV_SUCCESS;
  }
  row.has_open_quote = csv_fini(&parser, on_field, on_end, &row) != 0;
  return row;
}

// Without the rows that hold nothing.
std::vector<CsvRow> filled_rows(std::string_view text, const std::string& file, char separator) {
  std::vector<CsvRow> rows;
  for (Location where{file, 1}; !text.empty();) {
    FirstRow row = first_row(text, separator, CSV_STRICT);
    if (row.has_stray_quote) {  // as in a title, which must not swallow the rows below it
      const std::string_view line = text.substr(0, text.find('\n'));
      row = {csv_fields(line, separator), line.size()};
    } else if (row.has_open_quote) {
      throw InputError(where, "a quotation mark is never closed");
    }
    if (!std::ranges::all_of(row.fields, &std::string::empty)) {
      rows.push_back({where, std::move(row.fields)});
    }
    where.line += std::ranges::count(text.substr(0, row.length), '\n');
    text.remove_prefix(row.length);
  }
  return rows;
}

}  // namespace

const std::string& CsvRecord::operator[](std::string_view column) const {
  const auto field = fields.find(column);
  if (field == fields.end()) {
    throw InputError({where.file, 1}, fmt::format("the column \"{}\" is missing", column));
  }
  return field->second;
}

std::vector<CsvRecord> parse_csv(std::string_view text, const std::string& file) {
  const std::vector<CsvRow> rows = filled_rows(text, file, ',');
  std::vector<CsvRecord> records;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::vector<std::string>& header = rows[0].fields;
    const auto& [where, fields] = rows[row];
    if (fields.size() != header.size()) {
      throw InputError(
          where, fmt::format("this row has {} fields, and the header has {}", fields.size(), header.size()));
    }
    records.push_back({where, {}});
    for (std::size_t i = 0; i < header.size(); ++i) {
      records.back().fields[header[i]] = fields[i];
    }
  }
  return records;
}

std::vector<CsvRow> split_csv(std::string_view text, const std::string& file, char separator) {
  std::vector<CsvRow> rows = filled_rows(text, file, separator);
  for (CsvRow& row : rows) {
    while (row.fields.back().empty()) {
      row.fields.pop_back();
    }
  }
  return rows;
}

std::vector<std::string> csv_fields(std::string_view line, char separator) {
  return first_row(line, separator, 0).fields;
}

std::string csv_field(std::string_view text) {
  const bool is_plain = text.find_first_of(",\"\n\r") == std::string_view::npos;
  return is_plain ? std::string(text) : '"' + replaced(std::string(text), "\"", "\"\"") + '"';
}

}  // namespace linkjam
