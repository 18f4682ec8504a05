#include "whatif/sweep_report.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "core/format.hpp"
#include "core/statistics.hpp"
#include "core/text.hpp"
#include "render/plot.hpp"
#include "render/run_tables.hpp"

namespace linkjam {
namespace {

bool is_seed(const Variation& each) {
  return each.key == "seed" || each.key == "fabric.seed";
}

Cell value_cell(const std::string& text) {
  const bool is_number = text.find_first_not_of("0123456789.") == std::string::npos;
  return is_number ? right_aligned(text) : Cell(text);
}

// Of a sample; empty for one value.
Cell deviation_of(const std::vector<double>& values) {
  const double middle = mean(values);
  double squares = 0;
  for (const double value : values) {
    squares += (value - middle) * (value - middle);
  }
  const double deviation = std::sqrt(squares / std::max(1.0, static_cast<double>(values.size()) - 1));
  constexpr double rounding = 1e-9;
  return values.size() < 2 ? Cell() : number(deviation > rounding * middle ? deviation : 0, 3);
}

// Numbers that share a unit lie on a scale; anything else is a row of names.
struct Scale {
  Axis axis;
  std::map<std::string, double> places;
};

Scale scale_of(const Variation& variation) {
  Scale scale{{variation.key}, {}};
  std::set<std::string> units;
  std::set<double> numbers;
  for (const std::string& value : variation.values) {
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), scale.places[value]);
    units.emplace(error == std::errc() && std::isfinite(scale.places[value]) ? end : "?");
    numbers.insert(scale.places[value]);
  }
  const std::string unit(trim(*units.begin()));
  if (units.size() > 1 || numbers.size() < std::max<std::size_t>(variation.values.size(), 2) ||
      unit.find_first_of("?0123456789") != std::string::npos) {
    for (const std::string& value : variation.values) {
      scale.places[value] = static_cast<double>(scale.axis.names.size());
      scale.axis.names.push_back(value);
    }
    return scale;
  }
  scale.axis.label += unit.empty() ? "" : " (" + unit + ")";
  // Steps that grow are evened out by a logarithm.
  const double low = *numbers.begin();
  const double high = *numbers.rbegin();
  scale.axis.is_doubling = low > 0 && high >= 8 * low &&
                           high - *std::prev(numbers.end(), 2) > 2 * (*std::next(numbers.begin()) - low);
  return scale;
}

}  // namespace

SweepReport::SweepReport(const Sweep& sweep, std::string metric)
    : sweep_(sweep), metric_(std::move(metric)) {}

void SweepReport::add(const SweptPoint& point) {
  headlines_[point.index] = headline_of(point.result.results, metric_);
  Table table = tidy_table(*point.prepared, point.result.results);
  const std::vector<std::string> values = sweep_.values_at(point.index);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const std::string& key = sweep_.varied[i].key; std::ranges::count(table.columns, key) == 0) {
      table.columns.push_back(key);
      std::ranges::for_each(table.rows, [&](Row& row) { row.push_back(value_cell(values[i])); });
    }
  }
  rows_[point.index] = std::move(table);
}

bool SweepReport::varies_seed() const {
  return std::ranges::any_of(sweep_.varied, is_seed);
}

Table SweepReport::tidy() const {
  Table all{rows_.begin()->second.columns, {}};
  for (const auto& [index, table] : rows_) {
    all.rows.insert(all.rows.end(), table.rows.begin(), table.rows.end());
  }
  return all;
}

std::vector<std::size_t> SweepReport::keys_but_seeds() const {
  std::vector<std::size_t> keys;
  for (std::size_t i = 0; i < sweep_.varied.size(); ++i) {
    if (!is_seed(sweep_.varied[i])) {
      keys.push_back(i);
    }
  }
  return keys;
}

std::vector<SweepReport::Sample> SweepReport::samples(const std::vector<std::size_t>& keys) const {
  std::vector<Sample> found;
  std::map<std::pair<std::vector<std::string>, std::optional<Bytes>>, std::size_t> places;
  for (const auto& [index, headline] : headlines_) {
    const std::vector<std::string> all = sweep_.values_at(index);
    std::vector<std::string> values(keys.size());
    std::ranges::transform(keys, values.begin(), [&](std::size_t key) { return all[key]; });
    for (const auto& [size, result] : headline.by_size) {
      const auto [place, is_new] = places.try_emplace({values, size}, found.size());
      if (is_new) {
        found.push_back({values, size, {}});
      }
      found[place->second].results.push_back(result);
    }
  }
  return found;
}

std::string SweepReport::title() const {
  return headlines_.begin()->second.title();
}

Table SweepReport::summary() const {
  const std::vector<std::size_t> keys = keys_but_seeds();
  Table table;
  for (const std::size_t key : keys) {
    table.columns.push_back(sweep_.varied[key].key);
  }
  table.columns.emplace_back("bytes");
  if (varies_seed()) {
    table.columns.insert(table.columns.end(), {"seeds", "mean", "deviation", "least", "most"});
  } else {
    table.columns.push_back(headlines_.begin()->second.metric);
  }
  for (const Sample& sample : samples(keys)) {
    Row& row = table.rows.emplace_back();
    std::ranges::transform(sample.values, std::back_inserter(row), value_cell);
    row.push_back(whole(sample.size));
    if (varies_seed()) {
      row.insert(row.end(),
                 {whole(sample.results.size()), number(mean(sample.results)), deviation_of(sample.results),
                  number(std::ranges::min(sample.results)), number(std::ranges::max(sample.results))});
    } else {
      row.push_back(number(sample.results[0]));
    }
  }
  return table;
}

// The first key runs along the axis, and each combination of the others is a line.
std::string SweepReport::plot_svg() const {
  constexpr std::size_t most_lines = 12;
  std::vector<std::size_t> keys = keys_but_seeds();
  const bool has_spread = varies_seed() && !keys.empty();
  keys = keys.empty() ? std::vector<std::size_t>{0} : keys;
  const Scale scale = scale_of(sweep_.varied[keys[0]]);
  std::vector<Sample> all = samples(keys);
  Plot plot{sweep_.base.job.benchmark.name + " on " + sweep_.base.machine,
            scale.axis,
            {title() + (has_spread ? "; range over seeds" : "")}};

  // Where a point has many sizes, the largest stands for them.
  const std::size_t sizes = headlines_.begin()->second.by_size.size();
  const bool shows_sizes = sizes > 1 && all.size() <= most_lines * scale.places.size();
  if (const auto largest = headlines_.begin()->second.by_size.rbegin()->first; sizes > 1 && !shows_sizes) {
    std::erase_if(all, [&](const Sample& each) { return each.size != largest; });
    plot.title += " at " + format_bytes(largest.value_or(0));
  }
  std::ranges::stable_sort(all, {}, [&](const Sample& each) { return scale.places.at(each.values[0]); });
  for (const Sample& sample : all) {
    std::vector<std::string> words;
    for (std::size_t i = 1; i < keys.size(); ++i) {
      words.push_back(sweep_.varied[keys[i]].key + "=" + sample.values[i]);
    }
    if (shows_sizes) {
      words.push_back(format_bytes(sample.size.value_or(0)));
    }
    auto line = std::ranges::find(plot.lines, join(words, ", "), &Line::label);
    if (line == plot.lines.end()) {
      line = plot.lines.insert(
          line, {join(words, ", "), {}, scale.axis.names.empty() ? Line::Style::line : Line::Style::bars});
    }
    const double x = scale.places.at(sample.values[0]);
    line->points.push_back({x, mean(sample.results)});
    if (has_spread) {
      line->lows.push_back({x, std::ranges::min(sample.results)});
      line->highs.push_back({x, std::ranges::max(sample.results)});
    }
  }
  if (plot.lines.size() > most_lines) {
    plot.title += fmt::format(" (the first {} of {} lines)", most_lines, plot.lines.size());
    plot.lines.resize(most_lines);
  }
  plot.y.is_log = scale.axis.names.empty() && spans_decades(plot.lines);
  return to_svg(plot);
}

}  // namespace linkjam
