#include "formats/text_file.hpp"

#include <unicode/ucnv.h>

#include <algorithm>

#include "core/text.hpp"
#include "system/files.hpp"

namespace linkjam {
namespace {

std::string to_utf8(const std::string& bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());  // no limit on a file is above 1 GiB
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  std::string text(bytes.size(), '\0');
  const auto convert = [&] {
    status = U_ZERO_ERROR;
    text.resize(
        std::max(0, ucnv_convert("UTF-8", marked != nullptr ? marked : "UTF-8", text.data(),
                                 static_cast<std::int32_t>(text.size()), bytes.data(), size, &status)));
  };
  convert();
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    convert();  // into the room that it asked for
  }
  if (U_FAILURE(status) != 0) {
    throw InputError("a file cannot be read as text; save it as UTF-8");
  }
  return text;
}

// A log that was captured from a terminal keeps its colour codes.
std::string without_colours(std::string text) {
  for (std::size_t code = text.find("\x1b["); code != std::string::npos; code = text.find("\x1b[", code)) {
    const std::size_t letter = text.find_first_not_of("0123456789;", code + 2);
    text.erase(code, letter == std::string::npos ? letter : letter + 1 - code);
  }
  return text;
}

}  // namespace

std::string plain_utf8(const std::string& bytes) {
  using namespace std::string_view_literals;
  std::string text = to_utf8(bytes);
  for (const auto& [from, to] :
       {std::pair("\0"sv, ""), {"\uFEFF", ""}, {"\u00A0", " "}, {"\r\n", "\n"}, {"\r", "\n"}}) {
    text = replaced(std::move(text), from, to);
  }
  return without_colours(std::move(text));
}

std::string read_text(const std::string& path, Bytes most) {
  return plain_utf8(read_bytes(path, most));
}

}  // namespace linkjam
