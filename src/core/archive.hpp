// Data as bytes, for the worker and the cache. Only the build that wrote them reads them. This is slow to
// compile, so no header includes it.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <string>

#include "core/error.hpp"

namespace linkjam {

template <typename... Items>
std::string to_archive(const Items&... items) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);  // or running out of memory would only cut it short
  cereal::BinaryOutputArchive{out}(items...);
  return std::move(out).str();
}

template <typename... Items>
void from_archive(std::string bytes, Items&... items) {
  std::istringstream in(std::move(bytes));
  try {
    cereal::BinaryInputArchive{in}(items...);
  } catch (const cereal::Exception&) {
    throw SimulationError("the data passed between linkjam and its worker is cut short");
  }
}

}  // namespace linkjam
