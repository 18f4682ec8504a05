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

// RFC 4180, with a header line. Fields are trimmed, and blank lines skipped.
std::vector<CsvRecord> parse_csv(std::string_view text, const std::string& file);

struct CsvRow {
  Location where;
  std::vector<std::string> fields;
};

// The rows of a sheet as people save it: fields are trimmed, and empty ones at the end of a row, and empty
// rows, are left out.
std::vector<CsvRow> split_csv(std::string_view text, const std::string& file, char separator);

// The trimmed fields of a line that stands alone, as in a log. An open quotation ends with it.
std::vector<std::string> csv_fields(std::string_view line, char separator);

// In quotation marks, if it needs them.
std::string csv_field(std::string_view text);

}  // namespace linkjam
