#include "core/text.hpp"
#include "course/lesson_results.hpp"
#include "formats/text_file.hpp"
#include "support/support.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"

namespace linkjam {
namespace {

// The example in the manual, so that it stays true.
std::string instructors_lesson() {
  const std::string manual = read_text(data_path("docs/teaching.md"));
  const std::size_t start = manual.find("```toml\n") + 8;
  return manual.substr(start, manual.find("```", start) - start);
}

}  // namespace

TEST_CASE("the lessons' worked examples and choices agree with both engines", "[simgrid]") {
  const std::vector<Lesson> lessons = shipped_lessons();
  CHECK(lessons.size() == 8);
  for (const Engine* engine : {&smpi_engine(), &flow_engine()}) {
    const Simulator simulator{.engine = engine, .cache = std::make_shared<Cache>(default_cache_folder())};
    for (const Lesson& lesson : lessons) {
      INFO(lesson.name);
      const LessonResults results(lesson, simulator);
      CHECK(results.answer(lesson.example) == within(0.01, lesson.example.by_hand));
      CHECK(results.answer(lesson.question) ==
            within(0.1, lesson.question.choices[results.right_choice(lesson.question)]));
    }
  }
}

TEST_CASE("every lesson's command to go further runs") {
  for (const Lesson& lesson : shipped_lessons()) {
    CHECK(!output_of(replaced(lesson.command, "linkjam ", "")).empty());
  }
}

TEST_CASE("a lesson in the terminal checks the student's answers", "[simgrid]") {
  CHECK_THAT(output_of("lesson"), Contains("sharing") && Contains("Fewer, larger messages"));
  const std::string screen = run_process({linkjam_path(), "lesson", "sharing"}, "a\n8 000 us\n4000\n").out;
  CHECK_THAT(screen, Contains("Not quite. The simulator gives 8001 us") &&
                         Contains("Right. The simulator gives 8002 us") &&
                         Contains("Not quite. The simulator gives 5001 us"));
  CHECK_THAT(
      run_process({linkjam_path(), "lesson", "sharing"}, "8,000\n8001,5\n").out,
      Contains("Right. The simulator gives 8001 us") && Contains("Right. The simulator gives 8002 us"));
  CHECK(screen.find("Before you look") < screen.find("Incast on a switch"));
  CHECK_THAT(refusal_of("lesson shareing"), Contains("did you mean \"sharing\""));
}

TEST_CASE("an instructor's lesson needs no compiling, and its mistakes are named", "[simgrid]") {
  const Scratch scratch;
  const std::string lesson = instructors_lesson();
  output_of("lesson " + scratch.write("mine.toml", replaced(lesson, "One wire", "</script> wire")) +
            " --out " + scratch.path("mine.html"));
  const std::string page = read_text(scratch.path("mine.html"));
  CHECK_THAT(page, Contains("\"answer\":4001") && !Contains("</script> wire") && !Contains("src="));

  const auto refusal = [&](const char* from, const char* to) {
    return refusal_of("lesson " + scratch.write("bad.toml", replaced(lesson, from, to)) + " --out " +
                      scratch.path("bad.html"));
  };
  CHECK_THAT(refusal("by-hand = 2001", "by-hand = 2100"),
             Contains("bad.toml:") && Contains("the simulator gives 2001"));
  CHECK_THAT(refusal("controls.nodes", "controls.node"),
             Contains("bad.toml:") && Contains("{node} in the run"));
  CHECK_THAT(refusal("aim =", "aims ="), Contains("did you mean \"aim\""));
  CHECK_THAT(refusal("[bus:nodes=2 ", "[buss:nodes=2 "),
             Contains("bad.toml:") && Contains("did you mean \"bus\""));
  CHECK(!is_file(scratch.path("bad.html")));
}

}  // namespace linkjam
