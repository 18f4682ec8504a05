#include "core/error.hpp"

#include <cctype>
#include <system_error>

namespace linkjam {
namespace {

std::string prefix(const Location& where) {
  std::string text = where.file;
  if (where.line > 0) {
    text += ":" + std::to_string(where.line);
  }
  if (where.column > 0) {
    text += ":" + std::to_string(where.column);
  }
  return text.empty() ? text : text + ": ";
}

}  // namespace

InputError::InputError(const Location& where, const std::string& message)
    : std::runtime_error(prefix(where) + message) {}

std::string reason_for(int error) {
  std::string text = std::generic_category().message(error);
  text[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace linkjam
