#include "core/installation.hpp"

#include <cstdlib>
#include <filesystem>

#include "core/binary.hpp"
#include "core/files.hpp"

namespace linkjam {
namespace {

namespace fs = std::filesystem;

bool holds_data(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_directory(folder / "platforms", ignored);
}

fs::path find_data() {
  if (const std::string chosen = environment("LINKJAM_DATA"); !chosen.empty()) {
    return chosen;
  }
  // If neither is there, errors name the place where it should be installed.
  const std::string installed = beside(program_path(), LINKJAM_INSTALLED_DATA);
  const bool is_in_build_folder = is_file(beside(program_path(), "CMakeCache.txt"));
  const bool takes_source = (is_in_build_folder || !holds_data(installed)) && holds_data(LINKJAM_SOURCE);
  return takes_source ? LINKJAM_SOURCE : installed;
}

std::string digest_of_file(const std::string& path) {
  return digest(read_bytes(path, any_size));
}

}  // namespace

std::string_view version() {
  return LINKJAM_VERSION;
}

std::string program_path() {
  return fs::read_symlink("/proc/self/exe");
}

std::string worker_path() {
  if (std::string chosen = environment("LINKJAM_WORKER"); !chosen.empty()) {
    return chosen;
  }
  const std::string built = beside(program_path(), "linkjam-worker");
  return is_file(built) ? built : beside(program_path(), LINKJAM_INSTALLED_WORKER);
}

std::string data_path(std::string_view relative) {
  static const fs::path folder = find_data();
  return folder / relative;
}

std::string simgrid_tool(const std::string& name) {
  const std::string path = LINKJAM_SIMGRID_TOOLS "/" + name;
  return is_file(path) ? path : name;
}

const std::string& build_digest() {
  static const std::string both = digest(digest_of_file("/proc/self/exe") +
                                         (is_file(worker_path()) ? digest_of_file(worker_path()) : ""));
  return both;
}

}  // namespace linkjam
