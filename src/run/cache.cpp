#include "run/cache.hpp"

#include <filesystem>

#include "core/binary.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/installation.hpp"
#include "system/output_file.hpp"

namespace linkjam {
namespace {

namespace fs = std::filesystem;

// The user may have named any folder, so only what has the names that we give is removed.
void forget_old_builds(const fs::path& folder) {
  constexpr std::chrono::days unused_for(30);
  const auto now = fs::file_time_type::clock::now();
  std::error_code ignored;
  fs::last_write_time(folder / build_digest(), now, ignored);
  for (const auto& build : fs::directory_iterator(folder, ignored)) {
    if (is_digest(build.path().filename().string()) && build.path().filename() != build_digest() &&
        build.last_write_time(ignored) < now - unused_for) {
      remove_own_files(build.path(), is_digest);
    }
  }
}

}  // namespace

std::string default_cache_folder() {
  for (const auto& [variable, below] :
       {std::pair("LINKJAM_CACHE", ""), {"XDG_CACHE_HOME", "/linkjam"}, {"HOME", "/.cache/linkjam"}}) {
    if (const std::string folder = environment(variable); !folder.empty()) {
      return folder + below;
    }
  }
  return "";
}

Cache::Cache(const std::string& folder) {
  if (!folder.empty()) {
    folder_ = folder + "/" + build_digest() + "/";
    static std::once_flag pruned;  // a sweep makes a cache for each of its points
    std::call_once(pruned, forget_old_builds, folder);
  }
}

std::optional<std::vector<double>> Cache::find(const std::string& key) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = memory_.find(key); known != memory_.end()) {
      return known->second;
    }
  }
  if (std::error_code ignored; folder_.empty() || !fs::is_regular_file(folder_ + key, ignored)) {
    return std::nullopt;
  }
  try {
    const std::string entry = read_bytes(folder_ + key);
    const std::string payload = entry.substr(std::min(digest_length, entry.size()));
    std::string_view rest = payload;
    return entry.starts_with(digest(key + payload)) ? std::optional(take_list<std::vector<double>>(rest))
                                                    : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Cache::store(const std::string& key, const std::vector<double>& seconds) {
  if (!folder_.empty()) {
    std::string payload;
    put_list(payload, seconds);
    try {
      write_file(folder_ + key, digest(key + payload) + payload);
    } catch (const std::runtime_error& error) {
      static std::once_flag warned;
      std::call_once(warned, warn, std::string("these results were not cached: ") + error.what());
    }
  }
  const std::scoped_lock lock(mutex_);
  memory_[key] = seconds;
}

}  // namespace linkjam
