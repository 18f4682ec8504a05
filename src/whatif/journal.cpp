#include "whatif/journal.hpp"

#include <algorithm>
#include <array>

#include "core/binary.hpp"
#include "core/format.hpp"
#include "formats/format_version.hpp"
#include "formats/text_file.hpp"
#include "formats/toml.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"
#include "system/output_file.hpp"

namespace linkjam {
namespace {

void put_job(std::string& out, const JobRequest& run) {
  const BenchmarkOptions& options = run.options;
  for (const std::string& text : {run.benchmark.name, options.method, format_dimensions(options.grid)}) {
    put_list(out, text);
  }
  put_list(out, is_file(run.benchmark.name) ? read_bytes(run.benchmark.name) : "");
  put_list(out, run.placement.hostfile ? run.placement.hostfile->bytes : "");
  put_list(out, options.sizes);
  put_list(out, options.phases);
  put(out, std::array<std::uint64_t, 5>{options.distance, options.pairs, options.rings, options.columns,
                                        options.seed});
}

std::string text_of(const PointResult& result) {
  const auto or_empty = [](const auto& number) { return number ? std::to_string(*number) : ""; };
  std::string rows;
  for (const Result& each : result.measurements) {
    rows += fmt::format(R"(  ["{}", "{}", {}, "{}", {}],{})", or_empty(each.label.bytes),
                        or_empty(each.label.phase), toml_string(each.metric), each.value,
                        toml_string(each.unit), '\n');
  }
  const std::string body =
      fmt::format("build = \"{} {}\"\nfailure = {}\n# bytes, phase, metric, value, unit\nrows = [\n{}]\n",
                  version(), build_digest(), toml_string(result.failure), rows);
  return fmt::format("format = {}\nchecksum = \"{}\"\n{}", sweep_point_format, digest(body), body);
}

Result read_row(const TomlNode& row) {
  const auto field = [&](std::size_t index) { return row.children.at(index).text; };
  return {{field(0).empty() ? std::nullopt : std::optional(parse_whole(field(0))),
           field(1).empty() ? std::nullopt : std::optional<std::uint32_t>(parse_whole(field(1)))},
          field(2),
          std::strtod(field(3).c_str(), nullptr),
          field(4)};
}

// Empty if the file is missing, or is not TOML.
std::optional<std::pair<std::string, TomlNode>> read_if_sound(const std::string& path) {
  try {
    const std::string text = read_text(path);
    return std::pair(text, parse_toml(text, path));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

// Stored sweeps depend on these bytes: a change to them needs a new format, and a migration.
std::string Journal::key_of(const Request& run, const Run& prepared, const SimulatorOptions& options) {
  std::string bytes = prepared.machine->digest;
  put_list(bytes, prepared.job->placement);
  put(bytes, options.engine);
  put(bytes, options.exact);
  put_job(bytes, run.job);
  if (run.background) {
    put_list(bytes, run.background_as_written);
    put_job(bytes, background_of(run));
  }
  return digest(bytes);
}

std::optional<PointResult> Journal::find(const std::string& key) const {
  const auto found = folder_.empty() ? std::nullopt : read_if_sound(folder_ + "/" + key + ".point");
  if (!found) {
    return std::nullopt;
  }
  const auto& [text, file] = *found;
  // A line that is no version was damaged; the checksum then says whether the rest was.
  if (const TomlNode* format = file.find("format");
      format != nullptr && format->text > "0" &&
      format->text.find_first_not_of("0123456789") == std::string::npos) {
    check_format(format->text, sweep_point_format, format->where);
  }
  const TomlNode* checksum = file.find("checksum");
  if (checksum == nullptr ||
      checksum->text != digest(text.substr(std::min(text.find("build ="), text.size())))) {
    return std::nullopt;
  }
  PointResult result{{}, file.need("failure").text, !file.need("build").text.ends_with(build_digest())};
  std::ranges::transform(file.need("rows").children, std::back_inserter(result.measurements), read_row);
  return result;
}

void Journal::store(const std::string& key, const PointResult& result) const {
  if (!folder_.empty()) {
    write_file(folder_ + "/" + key + ".point", text_of(result));
  }
}

void Journal::discard(const std::set<std::string>& keys) const {
  remove_own_files(folder_, [&](const std::string& name) {
    return name.ends_with(".point") && keys.contains(stem_of(name));
  });
}

}  // namespace linkjam
