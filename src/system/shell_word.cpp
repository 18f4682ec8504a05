#include "system/shell_word.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace linkjam {

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("+,-./:=_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) {
    return text;
  }
  return "'" + replaced(text, "'", R"('\'')") + "'";
}

}  // namespace linkjam
