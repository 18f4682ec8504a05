#include "formats/text_file.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

#include "core/text.hpp"
#include "system/files.hpp"

namespace linkjam {
namespace {

namespace conv = boost::locale::conv;

std::string from_utf16(const std::string& bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units += static_cast<char16_t>(high * 256 + low);
  }
  return conv::utf_to_utf<char>(units);
}

std::string from_latin1(const std::string& bytes) {
  std::u16string units;
  for (const char byte : bytes) {
    units += static_cast<unsigned char>(byte);
  }
  return conv::utf_to_utf<char>(units);
}

std::string to_utf8(std::string bytes) {
  // Without a mark, UTF-16 shows by the zero byte of its first letter.
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0')) {
    return from_utf16(bytes, false);
  }
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
    return from_utf16(bytes, true);
  }
  const bool is_ascii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
  const bool is_utf8 = is_ascii || conv::utf_to_utf<char>(bytes).size() == bytes.size();  // drops bad bytes
  return is_utf8 ? std::move(bytes) : from_latin1(bytes);
}

// A log that was captured from a terminal keeps its colour codes.
std::string without_colours(std::string text) {
  for (std::size_t at = text.find("\x1b["); at != std::string::npos; at = text.find("\x1b[", at)) {
    const std::size_t letter = text.find_first_not_of("0123456789;", at + 2);
    text.erase(at, letter == std::string::npos ? letter : letter + 1 - at);
  }
  return text;
}

}  // namespace

std::string plain_utf8(std::string bytes) {
  std::string text = to_utf8(std::move(bytes));
  for (const auto& [from, to] :
       {std::pair("\xEF\xBB\xBF", ""), {"\xC2\xA0", " "}, {"\r\n", "\n"}, {"\r", "\n"}}) {
    text = replaced(std::move(text), from, to);
  }
  return without_colours(std::move(text));
}

std::string read_text(const std::string& path, Bytes most) {
  return plain_utf8(read_bytes(path, most));
}

}  // namespace linkjam
