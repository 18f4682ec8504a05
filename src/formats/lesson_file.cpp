#include "formats/lesson_file.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "formats/format_version.hpp"
#include "formats/toml.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

// One value counts as a list of one.
std::vector<TomlNode> items_of(const TomlNode& entry) {
  return entry.shape == TomlNode::Shape::list ? entry.children : std::vector{entry};
}

double read_number(const TomlNode& entry) {
  const std::string& text = entry.as_text();
  return blaming(entry.where, "", [&] { return parse_number(text); });
}

Prose read_prose(const TomlNode& entry) {
  Prose prose;
  std::string_view rest = entry.as_text();
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) {
      throw InputError(entry.where, "a \"{\" starts a formula here, and no \"}\" ends it");
    }
    prose.pieces.emplace_back(rest.substr(0, open));
    prose.formulas.push_back(parse_formula(rest.substr(open + 1, close - open - 1), entry.where));
    rest.remove_prefix(close + 1);
  }
  prose.pieces.emplace_back(rest);
  return prose;
}

Problem read_problem(const TomlNode& entry, const std::vector<std::string>& own_keys) {
  std::vector<std::string> keys = {"text", "unit", "simulate"};
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  entry.allow_only(keys);
  const TomlNode& formula = entry.need("simulate");
  Problem problem{read_prose(entry.need("text")),
                  {},
                  entry.need("unit").as_text(),
                  parse_formula(formula.as_text(), formula.where)};
  for (const std::string& key : own_keys) {
    const TomlNode& value = entry.need(key);
    if (key == "why") {
      problem.why = read_prose(value);
    } else if (key == "by-hand") {
      problem.by_hand = read_number(value);
    } else {
      std::ranges::transform(items_of(value), std::back_inserter(problem.choices), read_number);
    }
  }
  return problem;
}

// Replaces each run by one for each of the control's values. A value is "text" or ["label", "text"].
Control expand_control(const TomlNode& entry, std::vector<std::string>& runs) {
  const std::string slot = "{" + entry.key + "}";
  if (runs.empty() || runs[0].find(slot) == std::string::npos || items_of(entry).empty()) {
    throw InputError(entry.where, fmt::format("this control needs values, and {} in the run", slot));
  }
  Control control{entry.key, {}};
  std::vector<std::string> values;
  for (const TomlNode& item : items_of(entry)) {
    const std::vector<TomlNode> pair = items_of(item);
    if (pair.empty() || pair.size() > 2) {
      throw InputError(item.where, R"(write a control's value as "text", or as ["label", "text"])");
    }
    control.labels.push_back(pair.front().as_text());
    values.push_back(pair.back().as_text());
  }
  constexpr std::size_t most_runs = 500;
  if (runs.size() * values.size() > most_runs) {
    throw InputError(entry.where, fmt::format("these controls make more than {} runs", most_runs));
  }
  std::vector<std::string> expanded;
  for (const std::string& run : runs) {
    std::ranges::transform(values, std::back_inserter(expanded),
                           [&](const std::string& value) { return replaced(run, slot, value); });
  }
  runs = std::move(expanded);
  return control;
}

void read_start(const TomlNode& entry, std::vector<Control>& controls) {
  const auto control = std::ranges::find(controls, entry.key, &Control::name);
  if (control == controls.end()) {
    throw InputError(entry.key_where, unknown_name("control", entry.key, names_in(controls)));
  }
  control->start = std::ranges::find(control->labels, entry.as_text()) - control->labels.begin();
  if (control->start == control->labels.size()) {
    throw InputError(entry.where, unknown_name("value", entry.text, control->labels));
  }
}

Exhibit read_exhibit(const TomlNode& entry) {
  entry.allow_only({"title", "text", "run", "metric", "controls", "start"});
  Exhibit exhibit{entry.need("title").as_text(), read_prose(entry.need("text"))};
  const TomlNode& run = entry.need("run");
  std::vector<std::string> runs = {run.as_text()};
  for (const TomlNode& control : entry.need("controls").children) {
    exhibit.controls.push_back(expand_control(control, runs));
  }
  if (exhibit.controls.empty() || runs[0].find('{') != std::string::npos) {
    throw InputError(run.where, "a run needs at least one control, and a control for each {name} in it");
  }
  if (const TomlNode* start = entry.find("start")) {
    std::ranges::for_each(start->children, [&](const TomlNode& each) { read_start(each, exhibit.controls); });
  }
  for (const std::string& text : runs) {
    exhibit.runs.push_back(
        parse_formula(fmt::format("{}[{}]", entry.text_or("metric", "time"), text), run.where));
    if (exhibit.runs.back().runs.size() != 1) {
      throw InputError(run.where, "a run takes one rank count; make a control of the others");
    }
  }
  return exhibit;
}

// "2-sharing.toml" is the lesson "sharing".
Lesson read_lesson(const std::string& path) {
  const TomlNode file = read_toml(path);
  if (const TomlNode* format = file.find("format")) {
    check_format(format->as_text(), lesson_format, format->where);
  }
  file.allow_only(
      {"format", "title", "aim", "explanation", "command", "example", "question", "simulation", "exercise"});
  const std::string stem = stem_of(path);
  const std::size_t start = stem.find_first_not_of("0123456789-");
  Lesson lesson{.name = start == std::string::npos ? stem : stem.substr(start),
                .title = file.need("title").as_text(),
                .aim = file.need("aim").as_text(),
                .example = read_problem(file.need("example"), {"by-hand"}),
                .question = read_problem(file.need("question"), {"choices", "why"}),
                .command = file.need("command").as_text()};
  if (lesson.question.choices.size() < 2) {
    throw InputError(file.need("question").need("choices").where, "a question needs at least two choices");
  }
  std::ranges::transform(items_of(file.need("explanation")), std::back_inserter(lesson.explanation),
                         read_prose);
  std::ranges::transform(items_of(file.need("simulation")), std::back_inserter(lesson.exhibits),
                         read_exhibit);
  for (const TomlNode& exercise : items_of(file.need("exercise"))) {
    lesson.exercises.push_back(read_problem(exercise, {"why"}));
  }
  return lesson;
}

}  // namespace

std::vector<Lesson> shipped_lessons() {
  const std::string folder = data_path("docs/lessons");
  std::vector<std::string> stems = stems_in(folder, ".toml");
  std::ranges::stable_sort(
      stems, {}, [](const std::string& stem) { return stem.find_first_not_of("0123456789"); });  // 10 after 9
  std::vector<Lesson> lessons;
  std::ranges::transform(stems, std::back_inserter(lessons), [&](const std::string& stem) {
    return read_lesson(fmt::format("{}/{}.toml", folder, stem));
  });
  return lessons;
}

Lesson find_lesson(const std::string& name) {
  if (extension_of(name) == ".toml") {
    return read_lesson(name);
  }
  const std::vector<Lesson> lessons = shipped_lessons();
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    if (name == std::to_string(i + 1)) {
      return lessons[i];
    }
  }
  return find_named(lessons, "lesson", name);
}

}  // namespace linkjam
