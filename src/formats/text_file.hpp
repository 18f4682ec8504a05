#pragma once

#include <string>

#include "core/limits.hpp"

// Text as editors save it, turned into UTF-8 with "\n" and plain spaces.
namespace linkjam {

std::string plain_utf8(std::string bytes);

// A file of more than `most` bytes is refused before it is read.
std::string read_text(const std::string& path, Bytes most = limits::file);

}  // namespace linkjam
