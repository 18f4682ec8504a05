#include "formats/measurements/measurements.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "core/statistics.hpp"
#include "formats/measurements/rows.hpp"

namespace linkjam {
namespace {

void merge_repeats(MeasuredCurve& curve) {
  std::map<Bytes, std::vector<double>> by_size;
  for (const MeasuredPoint& point : curve.points) {
    by_size[point.bytes].push_back(point.seconds);
  }
  curve.points.clear();
  for (const auto& [bytes, times] : by_size) {
    curve.points.push_back({bytes, median(times)});
  }
}

}  // namespace

MeasuredFile parse_measurements(std::string_view text, const std::string& file) {
  MeasuredFile found = read_imb_or_osu(text, file);
  if (found.curves.empty()) {
    found.curves = read_measured_csv(text, file);
  }
  if (found.curves.empty()) {
    found.curves = read_netpipe(text, file);
  }
  if (found.curves.empty()) {
    throw InputError({file},
                     "this is not the output of IMB, the OSU benchmarks or NetPIPE, nor a CSV with a header "
                     "such as bytes,time_us");
  }
  const Location last = found.curves.back().where;
  if (found.curves.back().points.empty()) {
    found.warnings.push_back(fmt::format("{}:{}: no measurement follows this title", file, last.line));
  }
  std::erase_if(found.curves, [](const MeasuredCurve& curve) { return curve.points.empty(); });
  if (found.curves.empty()) {
    throw InputError(last, "no measurement follows this line; the file is cut short, or the run failed");
  }
  std::ranges::for_each(found.curves, merge_repeats);
  return found;
}

}  // namespace linkjam
