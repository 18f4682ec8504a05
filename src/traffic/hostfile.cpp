#include "traffic/hostfile.hpp"

#include <unordered_set>

#include "core/files.hpp"
#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

struct HostLine {
  std::string name;
  std::uint32_t slots = 1;
};

HostLine parse_host_line(const std::vector<std::string>& words) {
  HostLine line{words[0]};
  if (const std::size_t colon = line.name.find(':'); colon != std::string::npos) {
    line.slots = parse_count(line.name.substr(colon + 1));
    line.name.erase(colon);
  }
  for (std::size_t i = 1; i < words.size(); i += 2) {
    const std::string key = lower(words[i]);
    if (i + 1 == words.size() || (key != "slots" && key != "max_slots" && key != "max-slots")) {
      throw InputError(fmt::format(R"("{}" means nothing here; write "{} slots=2" or "{}:2")", words[i],
                                   line.name, line.name));
    }
    line.slots = key == "slots" ? parse_count(words[i + 1]) : line.slots;
  }
  return line;
}

void claim(const HostLine& line, const std::vector<HostId>& hosts, std::unordered_set<HostId>& taken,
           Placement& placement) {
  std::uint32_t wanted = line.slots;
  for (const HostId host : hosts) {
    if (wanted > 0 && taken.insert(host).second) {
      placement.push_back(host);
      --wanted;
    }
  }
  if (wanted > 0) {
    throw InputError(fmt::format("too many ranks on {}, which holds {}", line.name, hosts.size()));
  }
}

}  // namespace

Placement place_by_hostfile(const std::string& path, const HostsNamed& hosts_named,
                            std::optional<std::uint32_t> ranks) {
  const std::string text = read_text(path);
  Placement placement;
  std::unordered_set<HostId> taken;
  Location where{path};
  for (const std::string_view whole_line : lines_of(text)) {
    ++where.line;
    const std::vector<std::string> words = split(whole_line.substr(0, whole_line.find('#')), " \t=");
    if (!words.empty()) {
      at(where, "", [&] {
        const HostLine line = parse_host_line(words);
        claim(line, hosts_named(line.name), taken, placement);
      });
    }
  }
  if (placement.empty()) {
    throw InputError({path}, "this hostfile names no host; write one a line, such as n0");
  }
  if (ranks > placement.size()) {
    throw InputError(
        {path}, fmt::format("--ranks {} is too many: this hostfile has {} slots", *ranks, placement.size()));
  }
  placement.resize(ranks.value_or(placement.size()));
  return placement;
}

}  // namespace linkjam
