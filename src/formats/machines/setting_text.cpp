#include "formats/machines/setting_text.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "machine/keys.hpp"

namespace linkjam {
namespace {

ListedCable read_cable(const Words& words, std::size_t line) {
  if (words.size() != 2 && words.size() != 3) {
    throw InputError(R"(write one cable a line, as "END END" or "END END COUNT")");
  }
  if (words[0] == words[1]) {
    throw InputError("a cable needs two different ends");
  }
  return {words[0], words[1], words.size() == 3 ? parse_count(words[2]) : 1, line};
}

std::vector<ListedCable> read_cables(const std::string& text, Location where) {
  // A block between lines of quotation marks starts on the line after its key.
  const bool is_block = where.line > 0 && text.ends_with('\n');
  std::vector<ListedCable> cables;
  for (const std::string_view line : lines_of(text)) {
    where = is_block ? Location{where.file, where.line + 1} : where;
    if (const Words words = split(line, " \t"); !words.empty() && words[0] != "#") {
      cables.push_back(blaming(where, fmt::format("cable \"{}\":", trim(line)),
                               [&] { return read_cable(words, is_block ? where.line : 0); }));
    }
  }
  return cables;
}

}  // namespace

Setting read_setting(std::string_view key, const std::string& text, const Location& where) {
  Setting setting{.written = text, .where = where};
  try {
    const Kind kind = kind_of(key);
    setting.value = kind == Kind::cables
                        ? read_cables(text, where)
                        : blaming(where, std::string(key), [&] { return parse_value(kind, text); });
  } catch (const InputError& error) {
    setting.fault = error.what();
  }
  return setting;
}

}  // namespace linkjam
