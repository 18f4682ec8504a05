#pragma once

#include <string>

namespace linkjam {

// Text as editors save it (UTF-8, UTF-16 or Latin-1; a byte-order mark; any line ends; no-break spaces)
// as UTF-8 with "\n" and plain spaces.
std::string plain_utf8(std::string bytes);

}  // namespace linkjam
