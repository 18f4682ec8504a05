#include "formats/traffic/benchmark_name.hpp"

#include "core/text.hpp"
#include "formats/traffic/matrix_file.hpp"
#include "system/files.hpp"

namespace linkjam {

Benchmark read_benchmark(const std::string& text) {
  return extension_of(text) == ".csv" ? benchmark_of(read_matrix(text))
                                      : find_named(benchmarks(), "benchmark", text);
}

}  // namespace linkjam
