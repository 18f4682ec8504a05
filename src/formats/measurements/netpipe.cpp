#include <cmath>

#include "core/text.hpp"
#include "formats/measurements/rows.hpp"

namespace linkjam {
namespace {

// NetPIPE prints no header, but its rate follows from its size and time. Zero if it does not.
double netpipe_seconds(const std::vector<double>& row) {
  const bool is_version_5 = row.size() == 5;  // bytes, three rates in Gb/s, microseconds
  if (row.size() != 3 && !is_version_5) {
    return 0;
  }
  const double seconds = row.back() * (is_version_5 ? microsecond : 1);
  const double rate = row[0] * 8 / seconds / (is_version_5 ? 1e9 : mebibyte);
  return std::abs(rate - row[1]) < 0.1 * rate + 0.001 ? seconds : 0;
}

}  // namespace

std::vector<MeasuredCurve> read_netpipe(std::string_view text, const std::string& file) {
  MeasuredCurve curve{{file}, "pingpong"};
  Location where{file};
  for (const std::string_view line : lines_of(text)) {
    ++where.line;
    const std::vector<std::string> words = split(without_label(line), " \t");
    const std::vector<double> numbers = numbers_in(words);
    if (const double seconds = netpipe_seconds(numbers); seconds > 0) {
      curve.where = curve.points.empty() ? where : curve.where;
      blaming(where, "", [&] { add_point(curve, numbers[0], seconds); });
    } else if (!curve.points.empty() && !words.empty() && numbers.size() == words.size()) {
      throw InputError(
          where, "this row is cut short, or its rate does not follow from its size and time; delete it");
    }
  }
  return curve.points.empty() ? std::vector<MeasuredCurve>{} : std::vector{curve};
}

}  // namespace linkjam
