#include "course/lesson_results.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "run/prepare.hpp"

namespace linkjam {
namespace {

std::vector<const Formula*> formulas_in(const Lesson& lesson) {
  std::vector<const Formula*> formulas;
  const auto add = [&](const std::vector<Formula>& more) {
    std::ranges::for_each(more, [&](const Formula& each) { formulas.push_back(&each); });
  };
  const auto add_problem = [&](const Problem& problem) {
    add(problem.text.formulas);
    add(problem.why.formulas);
    formulas.push_back(&problem.answer);
  };
  std::ranges::for_each(lesson.explanation, add, &Prose::formulas);
  add_problem(lesson.example);
  add_problem(lesson.question);
  std::ranges::for_each(lesson.exercises, add_problem);
  for (const Exhibit& exhibit : lesson.exhibits) {
    add(exhibit.text.formulas);
    add(exhibit.runs);
  }
  return formulas;
}

}  // namespace

LessonResults::LessonResults(const Lesson& lesson, const Simulator& simulator)
    : results_(simulate_runs(formulas_in(lesson), simulator)) {
  const Problem& example = lesson.example;
  if (const double simulated = answer(example); std::abs(example.by_hand / simulated - 1) > 0.01) {
    throw InputError(example.answer.where,
                     fmt::format("the worked example says {} {}, and the simulator gives {}", example.by_hand,
                                 example.unit, format_number(simulated, 4)));
  }
}

std::string LessonResults::text(const Prose& prose) const {
  std::string result = prose.pieces[0];
  for (std::size_t i = 0; i < prose.formulas.size(); ++i) {
    result += format_number(evaluate_number(prose.formulas[i], results_), 3) + prose.pieces[i + 1];
  }
  return result;
}

double LessonResults::answer(const Problem& problem) const {
  return evaluate_number(problem.answer, results_);
}

std::size_t LessonResults::right_choice(const Problem& problem) const {
  const double simulated = answer(problem);
  return std::ranges::min_element(problem.choices, {},
                                  [&](double choice) { return std::abs(choice - simulated); }) -
         problem.choices.begin();
}

Showing LessonResults::show(const Formula& run) const {
  const Simulator flow{.engine = &flow_engine()};
  Showing showing{prepare_first_jobs({&run.runs[0].request, 1}, flow).front()};
  const Plan& plan = showing.run.plan;
  const Curve values = evaluate(run, results_);
  constexpr double most_messages = 50000;
  if (values.size() != plan.phases || plan.messages > most_messages ||
      showing.run.machine->wiring == nullptr) {
    throw InputError(run.where,
                     fmt::format("[{}] cannot be shown: a simulation needs one {} for each phase, at most {} "
                                 "messages, and a machine that is not an XML platform",
                                 run.runs[0].text, run.name, most_messages));
  }
  showing.unit = std::ranges::find(results_(run.runs[0]), run.name, &Result::metric)->unit;
  for (std::size_t i = 0; i < plan.phases; ++i) {
    Frame& frame = showing.frames.emplace_back(Frame{plan.label(i), values[i].y, plan.phase(i), {}});
    frame.loads = flow.loads(showing.run, frame.phase);
  }
  return showing;
}

std::vector<std::string> settings_of(const Exhibit& exhibit, std::size_t run) {
  std::vector<std::string> labels(exhibit.controls.size());
  for (std::size_t i = labels.size(); i-- > 0; run /= exhibit.controls[i].labels.size()) {
    labels[i] = exhibit.controls[i].labels[run % exhibit.controls[i].labels.size()];
  }
  return labels;
}

}  // namespace linkjam
