#pragma once

#include <string>
#include <string_view>

namespace linkjam {

// 128 bits of XXH3, in hexadecimal.
inline constexpr std::size_t digest_length = 32;
std::string digest(std::string_view bytes);
bool is_digest(const std::string& text);

// The memory of a list of plain items that have no padding.
template <typename List>
std::string_view memory_of(const List& list) {
  return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type)};
}

}  // namespace linkjam
