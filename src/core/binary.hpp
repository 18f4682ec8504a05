#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/error.hpp"

// Plain data as bytes, for the worker and for digests. Only the build that wrote them reads them.
namespace linkjam {

template <typename Plain>
void put(std::string& out, const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  out.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename List>
void put_list(std::string& out, const List& list) {
  static_assert(std::is_trivially_copyable_v<typename List::value_type>);
  put(out, list.size());
  out.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type));
}

inline std::string_view take_bytes(std::string_view& in, std::size_t count, std::size_t each) {
  if (count > in.size() / each) {
    throw SimulationError("the data passed between linkjam and its worker is cut short");
  }
  const std::string_view bytes = in.substr(0, count * each);
  in.remove_prefix(bytes.size());
  return bytes;
}

template <typename Plain>
Plain take(std::string_view& in) {
  Plain value{};
  std::memcpy(&value, take_bytes(in, 1, sizeof value).data(), sizeof value);
  return value;
}

template <typename List>
List take_list(std::string_view& in) {
  const auto count = take<std::size_t>(in);
  const std::string_view bytes = take_bytes(in, count, sizeof(typename List::value_type));
  List list(count, typename List::value_type{});
  bytes.copy(reinterpret_cast<char*>(list.data()), bytes.size());
  return list;
}

// 128 bits of XXH3, in hexadecimal.
inline constexpr std::size_t digest_length = 32;
std::string digest(std::string_view bytes);
bool is_digest(const std::string& text);

}  // namespace linkjam
