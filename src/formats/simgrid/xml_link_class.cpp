#include "formats/simgrid/xml_link_class.hpp"

#include <map>

namespace linkjam {

LinkClass read_link_class(const XmlSource& source, const Element& element) {
  // Stored platforms have these words, whatever the classes are called today.
  static const std::map<std::string, LinkKind> kinds = {
      {"copy engine", LinkKind::copy_engine}, {"socket", LinkKind::socket},
      {"memory bus", LinkKind::memory_bus},   {"I/O bus", LinkKind::io_bus},
      {"adapter", LinkKind::adapter},         {"shared medium", LinkKind::medium}};
  const std::string name = property(element, "linkjam.class", element.name());
  return {.name = name,
          .bandwidth = source.rate(element, "bandwidth"),
          .latency = source.time(element, "latency"),
          .kind = kinds.contains(name) ? kinds.at(name) : LinkKind::listed,
          .follows_cache = property(element, "linkjam.follows-cache", "no") == "yes",
          .is_slow = name.starts_with("slow ")};
}

}  // namespace linkjam
