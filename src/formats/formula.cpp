#include "formats/formula.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formats/traffic/benchmark_name.hpp"

namespace linkjam {
namespace {

double mean_height(const Curve& curve) {
  double sum = 0;
  for (const Point& point : curve) {
    sum += point.y;
  }
  return sum / static_cast<double>(curve.size());
}

double least_growth(const Curve& curve) {
  double least = curve.back().y / curve.front().y;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    least = std::min(least, curve[i].y / curve[i - 1].y);
  }
  return least;
}

struct Function {
  std::string_view name;
  double (*apply)(const Curve&);  // to the points of all its arguments
};

constexpr auto functions = std::to_array<Function>({
    {"max", [](const Curve& curve) { return std::ranges::max(curve, {}, &Point::y).y; }},
    {"min", [](const Curve& curve) { return std::ranges::min(curve, {}, &Point::y).y; }},
    {"at-max", [](const Curve& curve) { return std::ranges::max(curve, {}, &Point::y).x; }},
    {"at-min", [](const Curve& curve) { return std::ranges::min(curve, {}, &Point::y).x; }},
    {"mean", mean_height},
    {"least-growth", least_growth},
});

// "MACHINE BENCHMARK option=value key.with.dots=value"
std::vector<FormulaRun> parse_runs(std::string_view text) {
  const std::vector<std::string> words = split(text, " \n");
  if (words.size() < 2) {
    throw InputError(fmt::format("[{}] must name a machine and a benchmark", text));
  }
  FormulaRun run{words[0] + " " + words[1], {words[0], {read_benchmark(words[1])}}};
  std::vector<std::string> rank_counts;
  for (const std::string& word : std::span(words).subspan(2)) {
    const std::string name = word.substr(0, word.find('='));
    const std::string value = word.substr(std::min(name.size() + 1, word.size()));
    if (name == "ranks") {
      rank_counts = split(value, ",");
      continue;
    }
    const bool is_key = name.find('.') != std::string::npos;
    read_option(run.options, is_key ? "set" : name, is_key ? word : value);
    run.text += " " + word;
  }
  if (rank_counts.empty()) {
    throw InputError(fmt::format("[{}] must give ranks=N", text));
  }
  std::vector<FormulaRun> runs(rank_counts.size(), run);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    read_option(runs[i].options, "ranks", rank_counts[i]);
    runs[i].text += " ranks=" + rank_counts[i];
  }
  return runs;
}

class Parser {
 public:
  Parser(std::string_view text, Location where) : rest_(text), where_(std::move(where)) {}

  Formula parse() {
    Formula formula = product(0);
    if (!trim(rest_).empty()) {
      throw InputError(fmt::format("cannot read \"{}\" in this formula", trim(rest_)));
    }
    return formula;
  }

 private:
  bool skip(char letter) {
    rest_ = trim(rest_);
    const bool is_next = rest_.starts_with(letter);
    rest_.remove_prefix(is_next ? 1 : 0);
    return is_next;
  }

  void expect(char letter) {
    if (!skip(letter)) {
      throw InputError(fmt::format("\"{}\" is missing in this formula", letter));
    }
  }

  std::string take_until(std::string_view stops) {
    rest_ = trim(rest_);
    std::string taken(rest_.substr(0, rest_.find_first_of(stops)));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Each operator puts all that came before it one level deeper.
  Formula product(int depth) {
    Formula formula = term(depth);
    for (bool divides = skip('/'); divides || skip('*'); divides = skip('/')) {
      Formula call{.form = Formula::Form::call, .name = divides ? "/" : "*", .where = where_};
      call.arguments.push_back(std::move(formula));
      call.arguments.push_back(term(++depth));
      formula = std::move(call);
    }
    return formula;
  }

  Formula term(int depth) {
    if (depth > limits::nesting) {
      throw InputError(limits::too_deep("the parts of this formula"));
    }
    Formula formula{.name = take_until("[]()/*, \n"), .where = where_};
    if (skip('[')) {
      formula.form = Formula::Form::metric;
      formula.runs = parse_runs(take_until("]"));
      expect(']');
    } else if (skip('(')) {
      formula.form = Formula::Form::call;
      find_named(functions, "function", formula.name);
      do {
        formula.arguments.push_back(product(depth + 1));
      } while (skip(','));
      expect(')');
    } else if (formula.name == "published") {
      formula.form = Formula::Form::published;
    } else {
      formula.number = parse_number(formula.name);
    }
    return formula;
  }

  std::string_view rest_;
  Location where_;
};

// Along rank counts if there are several; or else along phases if there are several; or else along sizes.
Curve select(const Formula& formula, const ResultsOf& results) {
  std::vector<std::pair<const FormulaRun*, const Result*>> rows;
  for (const FormulaRun& run : formula.runs) {
    for (const Result& row : results(run)) {
      if (row.metric == formula.name) {
        rows.emplace_back(&run, &row);
      }
    }
  }
  if (rows.empty()) {
    throw InputError(formula.where,
                     fmt::format("[{}] has no metric \"{}\"", formula.runs[0].text, formula.name));
  }
  const bool by_phase = rows.front().second->label.phase != rows.back().second->label.phase;
  Curve curve;
  for (const auto& [run, row] : rows) {
    const Bytes along = by_phase ? row->label.phase.value_or(0) : row->label.bytes.value_or(0);
    const Bytes x = formula.runs.size() > 1 ? run->options.job.placement.ranks.value_or(0) : along;
    curve.push_back({static_cast<double>(x), row->value});
  }
  return curve;
}

// Point by point; a number goes with every point of a curve.
Curve combine(const Formula& formula, const Curve& left, const Curve& right) {
  if (left.size() != right.size() && left.size() != 1 && right.size() != 1) {
    throw InputError(formula.where, "the two sides of " + formula.name + " have different numbers of points");
  }
  Curve curve = left.size() >= right.size() ? left : right;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double a = left[i % left.size()].y;
    const double b = right[i % right.size()].y;
    curve[i].y = formula.name == "/" ? a / b : a * b;
  }
  return curve;
}

}  // namespace

Formula parse_formula(std::string_view text, const Location& where) {
  return blaming(where, "", [&] { return Parser(text, where).parse(); });
}

void collect_runs(const Formula& formula, std::vector<const FormulaRun*>& runs) {
  for (const FormulaRun& run : formula.runs) {
    runs.push_back(&run);
  }
  for (const Formula& argument : formula.arguments) {
    collect_runs(argument, runs);
  }
}

std::set<std::string> machines_in(const Formula& formula) {
  std::vector<const FormulaRun*> runs;
  collect_runs(formula, runs);
  std::set<std::string> machines;
  for (const FormulaRun* run : runs) {
    machines.insert(run->options.machine);
  }
  return machines;
}

Curve evaluate(const Formula& formula, const ResultsOf& results, double published) {
  if (formula.form == Formula::Form::metric) {
    return select(formula, results);
  }
  if (formula.form != Formula::Form::call) {
    return {{0, formula.form == Formula::Form::number ? formula.number : published}};
  }
  if (formula.name == "/" || formula.name == "*") {
    return combine(formula, evaluate(formula.arguments[0], results, published),
                   evaluate(formula.arguments[1], results, published));
  }
  Curve points;
  for (const Formula& argument : formula.arguments) {
    std::ranges::copy(evaluate(argument, results, published), std::back_inserter(points));
  }
  return {{0, find_named(functions, "function", formula.name).apply(points)}};
}

double evaluate_number(const Formula& formula, const ResultsOf& results, double published) {
  const Curve curve = evaluate(formula, results, published);
  if (curve.size() != 1) {
    throw InputError(formula.where,
                     fmt::format("this formula gives {} values, and one is needed", curve.size()));
  }
  return curve[0].y;
}

}  // namespace linkjam
