#include "core/digest.hpp"

#include <xxhash.h>

#include "core/format.hpp"

namespace linkjam {

std::string digest(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

bool is_digest(const std::string& text) {
  return text.size() == digest_length && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace linkjam
