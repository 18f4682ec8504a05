#include "cli/terminal_lesson.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "cli/console.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "course/lesson_results.hpp"
#include "formats/written_number.hpp"
#include "render/table.hpp"

namespace linkjam {
namespace {

void say(const std::string& text) {
  print_out("{}\n", wrap(text, 90));
}

void heading(const std::string& text, char rule = '-') {
  print_out("{}\n{}\n", text, std::string(text.size(), rule));
}

std::string ask(const std::string& prompt) {
  print_out("{} (or Enter to see it): ", prompt);
  std::string line;
  if (!std::getline(std::cin, line) || isatty(STDIN_FILENO) == 0) {
    print_out("{}\n", line);
  }
  return lower(trim(line));
}

void judge(const Problem& problem, const LessonResults& results, const std::string& given, bool is_right) {
  const char* verdict = is_right ? "Right. " : "Not quite. ";
  say(fmt::format("{}The simulator gives {} {}. {}", given.empty() ? "" : verdict,
                  format_number(results.answer(problem), 4), problem.unit, results.text(problem.why)));
}

// A unit may follow. As on the page, "8,000" is eight thousand.
double number_in(const std::string& answer) {
  try {
    return std::strtod(plain_number(answer, {.decimal_marks = ".", .thousands_marks = ","}).c_str(), nullptr);
  } catch (const InputError&) {
    return std::nan("");  // a wrong answer does not end the lesson
  }
}

void ask_question(const Problem& question, const LessonResults& results) {
  say(results.text(question.text));
  const auto letter = [](std::size_t choice) { return std::string(1, static_cast<char>('a' + choice)); };
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    print_out("  {}) about {} {}\n", letter(i), format_number(question.choices[i], 6), question.unit);
  }
  const std::string given = ask("Your choice");
  const std::size_t right = results.right_choice(question);
  judge(question, results, given, given == letter(right) || number_in(given) == question.choices[right]);
}

void ask_exercise(const Problem& exercise, const LessonResults& results) {
  say(results.text(exercise.text));
  const std::string given = ask("Your answer in " + exercise.unit);
  judge(exercise, results, given,
        std::abs(number_in(given) / results.answer(exercise) - 1) <= answer_tolerance);
}

// The runs in which at most one control has moved from its start. Only the start shows all its phases.
void show_exhibit(const Exhibit& exhibit, const LessonResults& results) {
  heading(exhibit.title);
  Table table{names_in(exhibit.controls), {}};
  std::vector<double> values;
  std::string unit;
  for (std::size_t run = 0; run < exhibit.runs.size(); ++run) {
    const std::vector<std::string> settings = settings_of(exhibit, run);
    std::size_t moved = 0;
    for (std::size_t i = 0; i < settings.size(); ++i) {
      moved += settings[i] == exhibit.controls[i].labels[exhibit.controls[i].start] ? 0 : 1;
    }
    const Showing showing = moved <= 1 ? results.show(exhibit.runs[run]) : Showing{};
    for (const Frame& frame :
         moved == 1 ? std::span(showing.frames).subspan(showing.frames.size() / 2, 1) : showing.frames) {
      const LinkLoad busiest = std::ranges::max(frame.loads.links, {}, &LinkLoad::utilisation);
      Row& row = table.rows.emplace_back(settings.begin(), settings.end());
      row.insert(row.end(), {whole(frame.label.phase),
                             number(frame.value, 4),
                             {},
                             fmt::format("{}: {:.0f}% used by {}",
                                         showing.run.machine->network->link_class(busiest.link).name,
                                         100 * std::min(busiest.utilisation, 1.0), busiest.flows)});
      values.push_back(frame.value);
      unit = showing.unit;
    }
  }
  const std::size_t phase_column = table.columns.size();
  const bool has_phases =
      std::ranges::any_of(table.rows, [&](const Row& row) { return !row[phase_column].text.empty(); });
  table.columns.insert(table.columns.end(),
                       {has_phases ? "phase" : "", fmt::format("{} ({})", exhibit.runs[0].name, unit), "",
                        "busiest link, and its flows"});
  for (std::size_t i = 0; i < values.size(); ++i) {
    constexpr double longest_bar = 20;
    table.rows[i][phase_column + 2] =
        std::string(std::lround(longest_bar * values[i] / std::ranges::max(values)), '#');
  }
  print_out("{}\n", to_text(table));
}

}  // namespace

void teach_in_terminal(const Lesson& lesson, const Simulator& simulator) {
  const LessonResults results(lesson, simulator);
  heading(lesson.title, '=');
  say("Aim: " + lesson.aim);
  std::ranges::for_each(lesson.explanation, [&](const Prose& paragraph) { say(results.text(paragraph)); });
  heading("Worked example");
  say(fmt::format("{} The simulator gives {} {}.", results.text(lesson.example.text),
                  format_number(results.answer(lesson.example), 4), lesson.example.unit));
  heading("Before you look");
  ask_question(lesson.question, results);
  std::ranges::for_each(lesson.exhibits, [&](const Exhibit& exhibit) { show_exhibit(exhibit, results); });
  heading("Exercises");
  std::ranges::for_each(lesson.exercises, [&](const Problem& exercise) { ask_exercise(exercise, results); });
  heading("Go further");
  print_out("  {}\n\nTo step through the phases and see the links, add --out lesson.html.\n", lesson.command);
}

}  // namespace linkjam
