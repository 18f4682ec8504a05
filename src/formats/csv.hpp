#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace linkjam {

struct CsvRecord {
  Location where;
  std::map<std::string, std::string, std::less<>> fields;

  // Throws InputError if the file has no such column.
  const std::string& operator[](std::string_view column) const;
};

// RFC 4180, with a header line. Blank lines are skipped.
std::vector<CsvRecord> parse_csv(std::string_view text, const std::string& file);

struct CsvRow {
  Location where;
  std::vector<std::string> fields;
};

// The rows of a sheet as people save it: fields are trimmed, and empty ones at the end of a row, and empty
// rows, are left out.
std::vector<CsvRow> split_csv(std::string_view text, const std::string& file, char separator);

// The mark that groups digits in these fields: one that some number holds twice, or else the comma of a file
// whose fields it separates. Zero if nothing tells.
char thousands_mark(const std::vector<CsvRow>& rows, std::size_t column, char separator);

// A field such as "1.048.576", "1 024" or "1,5 MB", with a decimal point and no grouping. Throws InputError
// for one like "1,000" if the thousands mark does not tell what it means.
std::string plain_number(std::string_view field, char thousands);

std::string csv_field(std::string_view text);

}  // namespace linkjam
