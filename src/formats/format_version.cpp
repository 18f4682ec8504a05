#include "formats/format_version.hpp"

#include "core/format.hpp"
#include "core/quantity.hpp"

namespace linkjam {

void check_format(const std::string& text, std::uint32_t newest, const Location& where) {
  const auto version = blaming(where, "format", [&] { return parse_count(text); });
  if (version > newest) {
    throw InputError(
        where, fmt::format("this file has format {}, and this linkjam reads up to {}; use a newer linkjam",
                           version, newest));
  }
}

}  // namespace linkjam
