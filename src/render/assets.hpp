#pragma once

#include <string>
#include <string_view>

namespace linkjam {

// The text of a file in src/render/assets. The build compiles them in.
std::string asset(std::string_view name);

}  // namespace linkjam
