#pragma once

#include <string>

#include "traffic/benchmarks.hpp"

namespace linkjam {

// By a benchmark's name, or the path of a .csv file with a traffic matrix.
Benchmark read_benchmark(const std::string& text);

}  // namespace linkjam
