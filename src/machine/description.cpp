#include "machine/description.hpp"

#include "core/binary.hpp"
#include "machine/switching.hpp"
#include "topology/families.hpp"

namespace linkjam {

void override_settings(Settings& settings, const Settings& changes) {
  if (changes.contains("fabric.topology")) {
    std::erase_if(settings, [](const auto& each) {
      const bool is_of_any_family = find_parameter(fabric_parameters(), each.first) != nullptr ||
                                    find_parameter(switching_parameters(), each.first) != nullptr;
      return each.first.starts_with("fabric.") && (!is_of_any_family || each.first == "fabric.nodes");
    });
  }
  if (changes.contains("fabric.taper") || changes.contains("fabric.spines")) {  // two ways to say one thing
    settings.erase("fabric.taper");
    settings.erase("fabric.spines");
  }
  for (const auto& [key, setting] : changes) {
    settings[key] = setting;
  }
}

void put_description(std::string& out, const Description& description) {
  put_list(out, description.platform_xml);
  put(out, description.settings.size());
  for (const auto& [key, setting] : description.settings) {
    put_list(out, key);
    put_list(out, setting.text);
  }
}

Description take_description(std::string_view& in) {
  Description description{.platform_xml = take_list<std::string>(in)};
  for (auto left = take<std::size_t>(in); left > 0; --left) {
    const auto key = take_list<std::string>(in);
    description.settings[key].text = take_list<std::string>(in);
  }
  return description;
}

}  // namespace linkjam
