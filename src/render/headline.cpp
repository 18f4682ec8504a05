#include "render/headline.hpp"

#include <set>

#include "core/text.hpp"

namespace linkjam {

std::string Headline::title() const {
  return metric + " (" + unit + ")" + (over_phases.empty() ? "" : ", " + over_phases + " over the phases");
}

Headline headline_of(const Results& results, const std::string& metric) {
  Headline headline{metric.empty() ? results.front().metric : metric};
  std::map<std::optional<Bytes>, int> counts;
  std::set<std::string> known;
  for (const Result& each : results) {
    known.insert(each.metric);
    if (each.metric == headline.metric) {
      headline.unit = each.unit;
      headline.by_size[each.label.bytes] += each.value;
      ++counts[each.label.bytes];
    }
  }
  if (counts.empty()) {
    throw InputError({"--metric"}, unknown_name("metric", metric, {known.begin(), known.end()}));
  }
  const bool adds_up = headline.unit == "us";
  for (const auto& [size, count] : counts) {
    if (count > 1) {
      headline.over_phases = adds_up ? "summed" : "averaged";
      headline.by_size[size] /= adds_up ? 1 : count;
    }
  }
  return headline;
}

}  // namespace linkjam
