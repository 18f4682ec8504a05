#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "formats/fabrics/import.hpp"

namespace linkjam {
namespace {

using Names = std::vector<std::string>;

void check_count(std::size_t count) {
  if (count > limits::named_hosts) {
    throw InputError(fmt::format("this names more than {} hosts", limits::named_hosts));
  }
}

// "01-03,7". The first number of a range sets the width.
Names expand_ranges(std::string_view ranges) {
  Names numbers;
  for (const std::string& range : split(ranges, ",")) {
    const std::size_t dash = range.find('-');
    const std::uint64_t first = parse_whole(range.substr(0, dash));
    const std::uint64_t last = dash == std::string::npos ? first : parse_whole(range.substr(dash + 1));
    if (last < first) {
      throw InputError(fmt::format("the range {} runs backwards", range));
    }
    check_count(last - first);
    for (std::uint64_t offset = 0; offset <= last - first; ++offset) {
      numbers.push_back(fmt::format("{:0{}}", first + offset, std::min(dash, range.size())));
    }
    check_count(numbers.size());
  }
  if (numbers.empty()) {
    throw InputError("these brackets hold no number");
  }
  return numbers;
}

Names every_pair(const Names& starts, const Names& ends) {
  check_count(starts.size() * ends.size());
  constexpr std::size_t longest = 255;
  Names names;
  for (const std::string& start : starts) {
    for (const std::string& end : ends) {
      if (names.emplace_back(start + end).size() > longest) {
        throw InputError(fmt::format("a name is longer than {} letters", longest));
      }
    }
  }
  return names;
}

struct SwitchLine {
  std::string name;
  Names nodes;
  Names switches;
  std::uint64_t level = 0;
  std::size_t line = 0;
};

// Spaces round "=" and after "," are closed up.
Names words_of(std::string_view line) {
  Names words;
  for (const std::string& word : split(line, " \t")) {
    if (!words.empty() && (word[0] == '=' || words.back().ends_with('=') || words.back().ends_with(','))) {
      words.back() += word;
    } else {
      words.push_back(word);
    }
  }
  return words;
}

SwitchLine parse_switch(const Names& words) {
  SwitchLine parsed;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    const std::string key = lower(word.substr(0, equals));
    std::string value = equals == std::string::npos ? "" : word.substr(equals + 1);
    std::erase(value, '"');
    const Names keys = {"switchname", "nodes", "switches", "linkspeed", "level"};
    if (std::ranges::count(keys, key) == 0) {
      throw InputError(unknown_name("key", word.substr(0, equals), keys));
    }
    if (value.empty() || value.ends_with(',')) {
      throw InputError(fmt::format("\"{}\" is cut short; a name should follow", word));
    }
    if (key == "switchname" && !parsed.name.empty()) {
      throw InputError("this line has two SwitchName; give each switch a line");
    }
    if (key == "switchname") {
      parsed.name = value;
    } else if (key == "level") {
      parsed.level = parse_whole(value);
    } else if (key != "linkspeed") {
      std::ranges::copy(expand_host_list(value),
                        std::back_inserter(key == "nodes" ? parsed.nodes : parsed.switches));
    }
  }
  if (parsed.nodes.empty() && parsed.switches.empty()) {
    throw InputError("this switch has neither Nodes nor Switches; the file may be cut short");
  }
  return parsed;
}

std::vector<SwitchLine> read_lines(std::string_view text, const std::string& file) {
  std::vector<SwitchLine> switches;
  std::string joined;
  std::size_t names = 0;
  Location where{file};
  for (const std::string_view line : lines_of(text)) {
    ++where.line;
    const std::string_view content = trim(line.substr(0, line.find('#')));
    joined += content;
    if (joined.ends_with('\\') || content.empty()) {
      joined.erase(joined.size() - (joined.ends_with('\\') ? 1 : 0));
      continue;
    }
    const Names words = words_of(std::exchange(joined, ""));
    if (const std::string first = lower(words[0]); first.starts_with("switchname")) {
      SwitchLine& added = switches.emplace_back(blaming(where, "", [&] { return parse_switch(words); }));
      added.line = where.line;
      blaming(where, "", [&] { check_count(names += added.nodes.size() + added.switches.size()); });
    } else if (first.starts_with("nodes=") || first.starts_with("switches=") ||
               (words.size() > 1 && lower(words[1]).starts_with("nodes=") && first.starts_with('s'))) {
      throw InputError(where, "this line must start with SwitchName=, or the one before it must end with \\");
    } else if (first == "include") {
      throw InputError(
          where, "paste the included file's lines here, or import the output of `scontrol show topology`");
    }
  }
  if (!joined.empty()) {
    throw InputError(where, "the last line is continued with \\, and nothing follows; the file is cut short");
  }
  return switches;
}

}  // namespace

Names expand_host_list(std::string_view list) {
  Names all;
  Names names = {""};
  while (!list.empty()) {
    const std::size_t stop = std::min(list.find_first_of("[],"), list.size());
    names = every_pair(names, {std::string(list.substr(0, stop))});
    list.remove_prefix(stop);
    if (list.starts_with('[') || list.starts_with(']')) {
      const std::size_t close = list.find(']');
      if (close == 0 || close == std::string_view::npos) {
        throw InputError("a bracket is unmatched; the line may be cut short");
      }
      names = every_pair(names, expand_ranges(list.substr(1, close - 1)));
      list.remove_prefix(close + 1);
    }
    if (list.empty() || list.starts_with(',')) {
      std::ranges::copy_if(std::exchange(names, {""}), std::back_inserter(all),
                           [](const std::string& name) { return !name.empty(); });
      check_count(all.size());
      list.remove_prefix(list.empty() ? 0 : 1);
    }
  }
  return all;
}

ImportedFabric read_slurm_topology(std::string_view text, const std::string& file) {
  ImportedFabric fabric{.format = "Slurm's topology.conf"};
  const std::vector<SwitchLine> lines = read_lines(text, file);
  std::map<std::string, std::size_t> switches;
  for (const SwitchLine& each : lines) {
    if (const auto [known, is_new] = switches.try_emplace(each.name, fabric.devices.size()); !is_new) {
      throw InputError({file, each.line}, fmt::format("the switch {} is also on line {}", each.name,
                                                      fabric.devices[known->second].line));
    }
    fabric.devices.push_back({each.name, true, each.line});
  }
  std::map<std::string, std::size_t> nodes;
  std::set<std::pair<std::size_t, std::size_t>> cables;  // two switches may list each other
  for (const SwitchLine& each : lines) {
    const std::size_t own = switches.at(each.name);
    for (const std::string& name : each.switches) {
      if (!switches.contains(name)) {
        throw InputError(
            {file, each.line},
            fmt::format("the switch {} has no SwitchName line; the file may be cut short", name));
      }
      cables.insert(std::minmax(own, switches.at(name)));
    }
    // `scontrol show topology` lists the nodes below a switch at every level.
    for (const std::string& name : each.level > 0 ? Names{} : each.nodes) {
      if (nodes.try_emplace(name, fabric.devices.size()).second) {
        fabric.devices.push_back({name, false, each.line});
      }
      cables.emplace(own, nodes.at(name));
    }
  }
  for (const auto& [a, b] : cables) {
    fabric.cables.push_back({a, b});
  }
  fabric.assumptions.emplace_back(
      "One cable joins each two switches, because topology.conf has no counts. Most fabrics have several: "
      "add the count after a cable's two ends.");
  return fabric;
}

}  // namespace linkjam
