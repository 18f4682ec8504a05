#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace linkjam {

// A TOML value with its position. Numbers and booleans are kept as text, to be parsed with their units
// by whoever knows the key.
struct TomlNode {
  enum class Shape { text, list, table };

  Shape shape = Shape::table;
  std::string key;
  std::string text;
  std::vector<TomlNode> children;  // in the order of the file
  Location key_where;
  Location where;

  // Null if absent.
  [[nodiscard]] const TomlNode* find(std::string_view child) const;
  [[nodiscard]] const TomlNode& need(std::string_view child) const;
  [[nodiscard]] std::string text_or(std::string_view child, std::string_view otherwise) const;

  // These throw InputError when the entry has another shape, or other keys.
  [[nodiscard]] const std::string& as_text() const;
  void allow_only(const std::vector<std::string>& keys) const;
};

TomlNode read_toml(const std::string& path);
TomlNode parse_toml(std::string_view text, const std::string& path);

std::string toml_string(std::string_view text);

}  // namespace linkjam
