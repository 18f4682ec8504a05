#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"

// Finding files, and reading them.
namespace linkjam {

bool is_file(const std::string& path);
bool is_same_file(const std::string& a, const std::string& b);

// A file of more than `most` bytes is refused before it is read.
inline constexpr Bytes any_size = ~Bytes{0};
std::string read_bytes(const std::string& path, Bytes most = limits::file);

// The names, less the extension, of a folder's files that have it. Sorted.
std::vector<std::string> stems_in(const std::string& folder, std::string_view extension);

// In lower case, with its dot.
std::string extension_of(const std::string& path);
std::string stem_of(const std::string& path);
std::string with_extension(const std::string& path, std::string_view extension);

// `other`, as seen from the folder that holds `path`.
std::string beside(const std::string& path, const std::string& other);

// Empty if the variable is not set.
std::string environment(const char* name);

}  // namespace linkjam
