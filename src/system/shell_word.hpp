#pragma once

#include <string>

namespace linkjam {

// One word to a shell, whatever it holds.
std::string shell_word(const std::string& text);

}  // namespace linkjam
