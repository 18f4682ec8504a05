#include "formats/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formats/text_file.hpp"

namespace linkjam {
namespace {

Location locate(const toml::source_region& region, const std::string& path) {
  return {path, region.begin.line, region.begin.column};
}

std::string scalar_text(const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* whole = node.as_integer()) {
    return std::to_string(whole->get());
  }
  if (const auto* real = node.as_floating_point()) {
    return fmt::format("{}", real->get());
  }
  if (const auto* flag = node.as_boolean()) {
    return flag->get() ? "true" : "false";
  }
  std::ostringstream date;  // whoever knows the key will say if that is wrong
  node.visit([&](const auto& value) { date << value; });
  return date.str();
}

TomlNode convert(const toml::node& node, const std::string& path) {
  TomlNode entry;
  entry.where = locate(node.source(), path);
  entry.key_where = entry.where;
  if (const auto* table = node.as_table()) {
    for (const auto& [key, child] : *table) {
      TomlNode& added = entry.children.emplace_back(convert(child, path));
      added.key = key.str();
      added.key_where = locate(key.source(), path);
    }
    std::ranges::stable_sort(entry.children, {}, [](const TomlNode& each) {
      return std::pair(each.key_where.line, each.key_where.column);
    });
  } else if (const auto* list = node.as_array()) {
    entry.shape = TomlNode::Shape::list;
    for (const toml::node& child : *list) {
      entry.children.push_back(convert(child, path));
    }
  } else {
    entry.shape = TomlNode::Shape::text;
    entry.text = scalar_text(node);
  }
  return entry;
}

// The place after the comment or string that starts at `position`.
std::size_t end_of_quotation(std::string_view text, std::size_t position) {
  if (text[position] == '#') {
    return text.find('\n', position);
  }
  const std::string triple(3, text[position]);
  const std::string_view mark = text.substr(position, text.substr(position).starts_with(triple) ? 3 : 1);
  for (position += mark.size(); position < text.size() && !text.substr(position).starts_with(mark);
       ++position) {
    position += text[position] == '\\' && mark[0] == '"' ? 1 : 0;
  }
  return mark.size() == 1 ? position + 1 : text.find_first_not_of(mark[0], position);
}

// toml++ recurses for each bracket and each dot of a key, and a long enough key overflows the stack.
void check_nesting(std::string_view text, const std::string& path) {
  std::vector<int> outer = {0};  // the depth within each open bracket
  int depth = 0;
  for (std::size_t position = 0; position < text.size();) {
    const char letter = text[position];
    if (letter == '[' || letter == '{') {
      outer.push_back(++depth);
    } else if ((letter == ']' || letter == '}') && outer.size() > 1) {
      outer.pop_back();
    }
    depth = letter == '\n' || letter == ',' ? outer.back() : depth + (letter == '.' ? 1 : 0);
    if (depth > limits::nesting) {
      throw InputError({path, lines_of(text.substr(0, position + 1)).size()},
                       limits::too_deep("tables and lists"));
    }
    position =
        letter == '#' || letter == '"' || letter == '\'' ? end_of_quotation(text, position) : position + 1;
  }
}

// The usual slip is a quantity without its quotation marks.
std::string hint_for(std::string_view line) {
  const bool bare_value =
      line.find('=') != std::string_view::npos && line.find('"') == std::string_view::npos;
  return bare_value ? R"(; words and values with units need quotation marks, as in bandwidth = "1 GB/s")"
                    : "";
}

}  // namespace

const TomlNode* TomlNode::find(std::string_view child) const {
  const auto found = std::ranges::find(children, child, &TomlNode::key);
  return found == children.end() ? nullptr : &*found;
}

const TomlNode& TomlNode::need(std::string_view child) const {
  const TomlNode* found = find(child);
  if (found == nullptr) {
    throw InputError(where, fmt::format("\"{}\" is missing here", child));
  }
  return *found;
}

std::string TomlNode::text_or(std::string_view child, std::string_view otherwise) const {
  const TomlNode* found = find(child);
  return found == nullptr ? std::string(otherwise) : found->as_text();
}

const std::string& TomlNode::as_text() const {
  if (shape != Shape::text) {
    throw InputError(where, "a single value belongs here, not a list or a table");
  }
  return text;
}

void TomlNode::allow_only(const std::vector<std::string>& keys) const {
  if (shape != Shape::table) {
    throw InputError(where, "a table belongs here, with the keys " + join(keys, ", "));
  }
  for (const TomlNode& child : children) {
    if (std::ranges::find(keys, child.key) == keys.end()) {
      throw InputError(child.key_where, unknown_name("key", child.key, keys));
    }
  }
}

TomlNode read_toml(const std::string& path) {
  return parse_toml(read_text(path), path);
}

TomlNode parse_toml(std::string_view text, const std::string& path) {
  check_nesting(text, path);
  try {
    return convert(toml::parse(text), path);
  } catch (const toml::parse_error& error) {
    const Location where = locate(error.source(), path);
    const std::vector<std::string_view> lines = lines_of(text);
    const std::string_view line = where.line - 1 < lines.size() ? lines[where.line - 1] : "";
    throw InputError(where,
                     fmt::format("this is not valid TOML ({}){}", error.description(), hint_for(line)));
  }
}

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(std::string(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace linkjam
