#pragma once

#include <string>
#include <vector>

#include "formats/lesson_file.hpp"
#include "run/simulator.hpp"

namespace linkjam {

// One interactive page that needs no server and no network.
std::string course_html(const std::vector<Lesson>& lessons, const Simulator& simulator);

}  // namespace linkjam
