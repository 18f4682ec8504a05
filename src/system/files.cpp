#include "system/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "core/text.hpp"

namespace linkjam {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_read(const std::string& path) {
  throw InputError({path}, "cannot read this file: " + reason_for(errno));
}

void check_length(const std::string& path, Bytes length, Bytes most) {
  if (length > most) {
    throw InputError({path}, "this file is too large; the limit is " + format_bytes(most));
  }
}

}  // namespace

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

std::string read_bytes(const std::string& path, Bytes most) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  struct stat status {};
  if (!file || fstat(fileno(file.get()), &status) != 0) {
    cannot_read(path);
  }
  const bool is_device =
      S_ISBLK(status.st_mode) || (S_ISCHR(status.st_mode) && isatty(fileno(file.get())) == 0);
  if (S_ISDIR(status.st_mode) || is_device) {
    throw InputError({path}, is_device ? "this is a device, not a file" : "this is a folder, not a file");
  }
  check_length(path, status.st_size, most);
  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    check_length(path, bytes.size() + count, most);  // a pipe does not tell its length
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) {
    cannot_read(path);
  }
  return bytes;
}

std::vector<std::string> stems_in(const std::string& folder, std::string_view extension) {
  std::vector<std::string> stems;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == extension) {
      stems.push_back(entry.path().stem());
    }
  }
  if (error) {
    throw InputError({folder}, "cannot read this folder: " + reason_for(error.value()));
  }
  std::ranges::sort(stems);
  return stems;
}

std::string extension_of(const std::string& path) {
  return lower(fs::path(path).extension().string());
}

std::string stem_of(const std::string& path) {
  return fs::path(path).stem();
}

std::string with_extension(const std::string& path, std::string_view extension) {
  return fs::path(path).replace_extension(extension);
}

std::string beside(const std::string& path, const std::string& other) {
  return (fs::path(path).parent_path() / other).lexically_normal();
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace linkjam
