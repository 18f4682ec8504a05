// The page's script builds the lessons from this data; assets/course.html holds their markup.
#include "course/course_page.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/text.hpp"
#include "course/lesson_results.hpp"
#include "render/assets.hpp"
#include "render/network_picture.hpp"

namespace linkjam {
namespace {

using Json = nlohmann::json;

double rounded(double value) {
  return std::stod(format_number(value, 4));
}

// Runs on the same network share one picture, which the script colours.
std::size_t picture_of(const Run& run, std::vector<std::string>& pictures) {
  constexpr std::uint32_t most_nodes_drawn_whole = 16;
  constexpr std::uint32_t most_nodes_with_parts = 8;
  const Machine& machine = *run.machine;
  const std::uint32_t used = machine.node.node_of(std::ranges::max(run.job->placement)) + 1;
  const std::uint32_t nodes =
      machine.network->nodes() <= most_nodes_drawn_whole ? machine.network->nodes() : used;
  const std::vector<LinkLoad> idle(machine.network->link_count());
  const std::string svg = network_svg(machine, {idle, nodes <= most_nodes_with_parts, nodes});
  const auto index = static_cast<std::size_t>(std::ranges::find(pictures, svg) - pictures.begin());
  if (index == pictures.size()) {
    pictures.push_back(svg);
  }
  return index;
}

Json frame_json(const Run& run, const Frame& frame, Json& links) {
  const Network& network = *run.machine->network;
  Json loads = Json::array();
  for (const LinkLoad& load : frame.loads.links) {
    if (load.bytes > 0) {
      loads.push_back({load.link, rounded(load.utilisation), load_step(load.utilisation)});
      links[std::to_string(load.link)] = {network.link_name(load.link), network.link_class(load.link).name,
                                          format_rate(load.bandwidth)};
    }
  }
  const Routes routes(network, run.job->placement, frame.phase);
  Json flows = Json::array();
  for (std::size_t i = 0; i < frame.phase.messages.size(); ++i) {
    const Message& message = frame.phase.messages[i];
    const FlowRecord& record = frame.loads.flows[i];
    flows.push_back({message.source, message.destination, message.bytes, rounded(record.start / microsecond),
                     rounded(record.end / microsecond),
                     record.limit == by_window ? Json() : Json(record.limit),
                     Path(routes[i].begin(), routes[i].end())});
  }
  const std::string size = frame.label.bytes ? format_bytes(*frame.label.bytes) : "";
  return {{"name", frame.label.phase ? std::to_string(*frame.label.phase) : size},
          {"value", rounded(frame.value)},
          {"loads", loads},
          {"flows", flows}};
}

Json exhibit_json(const Exhibit& exhibit, const LessonResults& results, std::vector<std::string>& pictures) {
  Json json = {
      {"title", exhibit.title}, {"text", results.text(exhibit.text)}, {"metric", exhibit.runs[0].name}};
  for (const Control& control : exhibit.controls) {
    json["controls"].push_back(
        {{"name", control.name}, {"labels", control.labels}, {"start", control.start}});
  }
  for (const Formula& formula : exhibit.runs) {
    const Showing showing = results.show(formula);
    Json links = Json::object();
    Json frames = Json::array();
    for (const Frame& frame : showing.frames) {
      frames.push_back(frame_json(showing.run, frame, links));
    }
    json["unit"] = showing.unit;
    json["runs"].push_back(
        {{"picture", picture_of(showing.run, pictures)}, {"links", links}, {"frames", frames}});
  }
  return json;
}

Json problem_json(const Problem& problem, const LessonResults& results) {
  Json json = {{"text", results.text(problem.text)},
               {"unit", problem.unit},
               {"answer", rounded(results.answer(problem))}};
  if (!problem.why.pieces.empty()) {
    json["why"] = results.text(problem.why);
  }
  if (!problem.choices.empty()) {
    json["choices"] = problem.choices;
    json["right"] = results.right_choice(problem);
  }
  return json;
}

Json lesson_json(const Lesson& lesson, const Simulator& simulator, std::vector<std::string>& pictures) {
  const LessonResults results(lesson, simulator);
  Json json = {{"name", lesson.name},
               {"title", lesson.title},
               {"aim", lesson.aim},
               {"command", lesson.command},
               {"example", problem_json(lesson.example, results)},
               {"question", problem_json(lesson.question, results)},
               {"explanation", Json::array()},
               {"exhibits", Json::array()},
               {"exercises", Json::array()}};
  for (const Prose& paragraph : lesson.explanation) {
    json["explanation"].push_back(results.text(paragraph));
  }
  for (const Exhibit& exhibit : lesson.exhibits) {
    json["exhibits"].push_back(exhibit_json(exhibit, results, pictures));
  }
  for (const Problem& exercise : lesson.exercises) {
    json["exercises"].push_back(problem_json(exercise, results));
  }
  return json;
}

}  // namespace

std::string course_html(const std::vector<Lesson>& lessons, const Simulator& simulator) {
  std::vector<std::string> pictures;
  Json course = {{"tolerance", answer_tolerance}};
  for (const Lesson& lesson : lessons) {
    course["lessons"].push_back(lesson_json(lesson, simulator, pictures));
  }
  course["pictures"] = pictures;
  return kainjow::mustache::mustache(asset("head.html") + asset("course.html"))
      .render(kainjow::mustache::object{
          {"title", lessons.size() == 1 ? lessons[0].title : "Network contention: a short course"},
          {"style", asset("page.css") + asset("course.css")},
          {"script", asset("chart.js") + asset("exhibit.js") + asset("course.js")},
          {"data", replaced(course.dump(), "<", "\\u003c")}});  // so that no text can end the script element
}

}  // namespace linkjam
