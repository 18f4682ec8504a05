#include "system/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "system/interrupt.hpp"

namespace linkjam {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const std::string& path, int error) {
  const std::string why = "cannot write this file: " + reason_for(error);
  if (error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO) {
    throw SimulationError(path + ": " + why);
  }
  throw InputError({path}, why);
}

// The file behind any link. Renaming would replace even a protected one, so that is checked here.
fs::path target_of(const std::string& path) {
  std::error_code ignored;
  fs::path target = path;
  for (int depth = 0; depth < limits::nesting && fs::is_symlink(target, ignored); ++depth) {
    target = target.parent_path() / fs::read_symlink(target, ignored);
  }
  if (!target.has_filename() || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))) {
    throw InputError({path}, "cannot write this file: it is a folder or a device");
  }
  if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) {
    cannot_write(path, errno);
  }
  return target;
}

// Random, because processes on several hosts may share a folder, and have the same id.
std::string draft_name() {
  thread_local std::random_device random;
  return fmt::format("linkjam-{:08x}{:08x}.part", random(), random());
}

// A file that goes away, unless it takes the place of its target.
class Draft {
 public:
  Draft(const fs::path& folder, std::string shown_as)
      : path_(folder / draft_name()),
        shown_as_(std::move(shown_as)),
        guard_([&] { open(); }, [&] { unlink(path_.c_str()); }) {}
  ~Draft() { unlink(path_.c_str()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  std::ostream& stream() { return file_; }

  void replace(const fs::path& target) {
    file_.close();
    if (!file_) {
      cannot_write(shown_as_, errno);
    }
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
      flush_to_disk();
      fs::permissions(path_, old.permissions(), ignored);
    }
    if (std::rename(path_.c_str(), target.c_str()) != 0) {
      cannot_write(shown_as_, errno);
    }
  }

 private:
  void open() {
    file_.open(path_, std::ios::binary);
    if (!file_) {
      cannot_write(shown_as_, errno);
    }
  }

  // Otherwise a power cut soon after the renaming could leave neither the old content nor the new.
  void flush_to_disk() const {
    const int file = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    const int error = file < 0 || fsync(file) != 0 ? errno : 0;
    close(file);
    if (error != 0 && error != EINVAL) {  // some file systems cannot
      cannot_write(shown_as_, error);
    }
  }

  fs::path path_;
  std::string shown_as_;
  std::ofstream file_;
  OnInterrupt guard_;
};

}  // namespace

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  const fs::path target = target_of(path);
  std::error_code error;
  if (target.has_parent_path() && !fs::create_directories(target.parent_path(), error) && error) {
    cannot_write(path, error.value());
  }
  Draft draft(target.parent_path(), path);
  write(draft.stream());
  draft.replace(target);
}

void write_file(const std::string& path, std::string_view content) {
  write_file(path, [&](std::ostream& out) { out << content; });
}

void check_writable(const std::string& path) {
  fs::path folder = target_of(path).parent_path();
  for (std::error_code ignored; folder.has_relative_path() && !fs::exists(folder, ignored);) {
    folder = folder.parent_path();
  }
  const Draft trial(folder, path);
}

void remove_own_files(const std::string& folder, const std::function<bool(const std::string&)>& is_own) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (is_own(name) || (name.starts_with("linkjam-") && name.ends_with(".part"))) {
      fs::remove(entry.path(), ignored);
    }
  }
  rmdir(folder.c_str());
}

}  // namespace linkjam
