#include "render/curve_report.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/statistics.hpp"
#include "core/text.hpp"
#include "formats/published.hpp"
#include "render/plot.hpp"

namespace linkjam {
namespace {

// By the same rule as a published number.
std::string verdict_of(const PlacedCurve& trial, std::size_t point) {
  const double measured = trial.curve.points[point].seconds;
  return PublishedRow{.kind = "number", .low = measured, .high = measured}.verdict(trial.predicted[point]);
}

void append_paragraphs(Page& page, const std::vector<std::string>& paragraphs) {
  for (const std::string& text : paragraphs) {
    page.blocks.emplace_back(Paragraph{text});
  }
}

const char* const legend = "The large symbols are measured, and the lines are simulated.";

}  // namespace

Table trial_summary(const PlacedCurves& trials) {
  Table table{{"measurement", "role", "sizes", "median error", "worst error", "worst at"}, {}};
  for (const PlacedCurve& trial : trials) {
    const std::vector<double> errors = errors_of({&trial, 1});
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(errors) - errors.begin());
    table.rows.push_back({trial.label, trial.role, whole(errors.size()), percent(median(errors)),
                          percent(trial.error(worst), true),
                          right_aligned(format_bytes(trial.curve.points[worst].bytes))});
  }
  return table;
}

Table trial_details(const PlacedCurves& trials) {
  Table table{{"measurement", "size", "measured (us)", "predicted (us)", "error", "verdict"}, {}};
  for (const PlacedCurve& trial : trials) {
    for (std::size_t i = 0; i < trial.predicted.size(); ++i) {
      const MeasuredPoint& point = trial.curve.points[i];
      table.rows.push_back(
          {trial.label, right_aligned(format_bytes(point.bytes)), number(point.seconds / microsecond, 4),
           number(trial.predicted[i] / microsecond, 4), percent(trial.error(i), true), verdict_of(trial, i)});
    }
  }
  return table;
}

Table trial_results(const PlacedCurves& trials) {
  Table table{
      {"id", "kind", "role", "low", "high", "predicted", "verdict", "unit", "error", "benchmark", "bytes"},
      {}};
  for (const PlacedCurve& trial : trials) {
    for (std::size_t i = 0; i < trial.predicted.size(); ++i) {
      const MeasuredPoint& point = trial.curve.points[i];
      const Cell measured = number(point.seconds / microsecond, 8);
      table.rows.push_back({fmt::format("{}.{}", join(split(trial.label, " "), "-"), point.bytes), "number",
                            trial.role, measured, measured, number(trial.predicted[i] / microsecond),
                            verdict_of(trial, i), "us", number(std::round(trial.error(i) * 1e4) / 1e4 + 0.0),
                            trial.curve.benchmark, whole(point.bytes)});
    }
  }
  return table;
}

std::string trial_plot(const PlacedCurves& trials, const std::string& title) {
  Plot plot{title, {.label = "Message size", .is_bytes = true}, {.label = "Time (us)", .is_log = true}};
  for (std::size_t colour = 0; const PlacedCurve& trial : trials) {
    Line measured{trial.label, {}, Line::Style::points, colour};
    Line predicted{"", {}, Line::Style::line, colour++};
    for (std::size_t i = 0; i < trial.predicted.size(); ++i) {
      // A logarithmic axis has no place for an empty message.
      if (const auto bytes = static_cast<double>(trial.curve.points[i].bytes); bytes > 0) {
        measured.points.push_back({bytes, trial.curve.points[i].seconds / microsecond});
        predicted.points.push_back({bytes, trial.predicted[i] / microsecond});
      }
    }
    if (!measured.points.empty()) {
      plot.lines.insert(plot.lines.end(), {measured, predicted});
    }
  }
  return plot.lines.empty() ? "" : to_svg(plot);
}

Page trial_page(const PlacedCurves& trials, const std::string& title,
                const std::vector<std::string>& remarks) {
  Page page{title, {trial_summary(trials)}};
  append_paragraphs(page, remarks);
  for (std::size_t count = 0; const PlacedCurve& trial : trials) {
    page.blocks.emplace_back(Heading{trial.label});
    page.blocks.emplace_back(
        Paragraph{fmt::format("From {}, line {}.", trial.curve.where.file, trial.curve.where.line)});
    if (const std::string svg = trial_plot({trial}, trial.label); !svg.empty()) {
      page.blocks.emplace_back(Picture{fmt::format("{}-{}", ++count, trial.curve.benchmark), legend, svg});
    }
    page.blocks.emplace_back(trial_details({trial}));
  }
  return page;
}

std::string field_verdict(const FieldStudy& study) {
  const std::vector<double> errors = errors_of(study.checks);
  return fmt::format(
      "The median error of these {} predictions is {}, and the worst is {}. The target, a median of at most "
      "{}, is {}.",
      errors.size(), percent(median(errors)).text, percent(std::ranges::max(errors)).text,
      percent(study.target).text, median(errors) <= study.target ? "met" : "missed");
}

void append_field_study(Page& page, const FieldStudy& study) {
  page.blocks.emplace_back(Heading{study.heading});
  append_paragraphs(page, study.introduction);
  page.blocks.insert(page.blocks.end(),
                     {Heading{"Predictions", 3}, trial_details(study.checks), Paragraph{field_verdict(study)},
                      Picture{study.machine + "-checks", legend,
                              trial_plot(study.checks, "Predicted: none of these set a value")}});
  append_paragraphs(page, study.discussion);
  page.blocks.insert(page.blocks.end(),
                     {Heading{"The fit", 3}, trial_summary(study.fits),
                      Picture{study.machine + "-fits", legend, trial_plot(study.fits, "Fitted")}});
}

}  // namespace linkjam
