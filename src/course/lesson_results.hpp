#pragma once

#include "engine/loads.hpp"
#include "formats/lesson_file.hpp"
#include "run/formula_runs.hpp"

namespace linkjam {

// One phase of one run of an exhibit.
struct Frame {
  Label label;
  double value = 0;  // of the exhibit's metric
  Phase phase;
  Loads loads;
};

struct Showing {
  Run run;
  std::string unit;
  std::vector<Frame> frames;
};

// Every number of a lesson, simulated.
class LessonResults {
 public:
  // Throws InputError if the worked example is off by more than 1%.
  LessonResults(const Lesson& lesson, const Simulator& simulator);

  [[nodiscard]] std::string text(const Prose& prose) const;
  [[nodiscard]] double answer(const Problem& problem) const;
  [[nodiscard]] std::size_t right_choice(const Problem& problem) const;
  // The links' loads come from the flow engine.
  [[nodiscard]] Showing show(const Formula& run) const;

 private:
  ResultsOf results_;
};

// How far a student's number may be from the simulated one.
inline constexpr double answer_tolerance = 0.03;

// The label of each control in one of an exhibit's runs.
std::vector<std::string> settings_of(const Exhibit& exhibit, std::size_t run);

}  // namespace linkjam
