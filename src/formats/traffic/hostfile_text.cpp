#include "formats/traffic/hostfile_text.hpp"

#include "core/format.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "formats/text_file.hpp"
#include "system/files.hpp"

namespace linkjam {
namespace {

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

}  // namespace

Hostfile read_hostfile(const std::string& path) {
  Hostfile hostfile{path, read_bytes(path)};
  const std::string text = plain_utf8(hostfile.bytes);
  Location where{path};
  for (const std::string_view whole_line : lines_of(text)) {
    ++where.line;
    const std::vector<std::string> words = split(whole_line.substr(0, whole_line.find('#')), " \t=");
    if (!words.empty()) {
      hostfile.lines.push_back(blaming(where, "", [&] { return parse_host_line(words); }));
      hostfile.lines.back().number = where.line;
    }
  }
  if (hostfile.lines.empty()) {
    throw InputError({path}, "this hostfile names no host; write one a line, such as n0");
  }
  return hostfile;
}

}  // namespace linkjam
