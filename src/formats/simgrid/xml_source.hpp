#pragma once

#include <pugixml.hpp>

#include <string>
#include <vector>

#include "core/error.hpp"

namespace linkjam {

using Element = pugi::xml_node;

// A parsed SimGrid platform that can say on which line an element stands. Every reader throws InputError.
class XmlSource {
 public:
  // Refuses elements and attributes that SimGrid does not have, since a misspelt one would change the
  // network.
  XmlSource(std::string text, std::string file);

  [[nodiscard]] Element platform() const { return document_.child("platform"); }

  [[nodiscard]] Location locate(const Element& element) const { return locate(element.offset_debug()); }
  [[noreturn]] void reject(const Element& element, const std::string& why) const;
  // `what`, with its file and line.
  [[nodiscard]] std::string remark(const Element& element, const std::string& what) const;

  [[nodiscard]] std::string need(const Element& element, const char* attribute) const;
  // In lower case. It must be one of `choices`, of which the first is the default.
  [[nodiscard]] std::string choice(const Element& element, const char* attribute,
                                   const std::vector<std::string>& choices) const;
  [[nodiscard]] double rate(const Element& element, const char* attribute) const;
  // Zero if it is absent.
  [[nodiscard]] double time(const Element& element, const char* attribute) const;

  // Runs `read`, and says of any input error which attribute it is about.
  template <typename Read>
  auto reading(const Element& element, const char* attribute, const Read& read) const -> decltype(read()) {
    try {
      return read();
    } catch (const InputError& error) {
      reject(element, subject(element) + ": " + attribute + " " + error.what());
    }
  }

 private:
  [[nodiscard]] Location locate(std::ptrdiff_t offset) const;
  static std::string subject(const Element& element);
  void check_names(const Element& element, int depth) const;

  std::string file_;
  std::vector<std::ptrdiff_t> line_ends_;
  pugi::xml_document document_;
};

bool is_zone(const Element& element);
// Present, and not empty.
bool has(const Element& element, const char* attribute);
std::string property(const Element& element, const char* id, const std::string& otherwise);

}  // namespace linkjam
