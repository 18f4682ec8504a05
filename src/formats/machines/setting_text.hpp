#pragma once

#include <string>
#include <string_view>

#include "core/settings.hpp"

namespace linkjam {

// Reads a value as its key's kind. This is the last place where a machine's value is text.
Setting read_setting(std::string_view key, const std::string& text, const Location& where);

}  // namespace linkjam
