#include "core/text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <numeric>

namespace linkjam {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

// A name that is part of a known one ("opteron") is nearer than its edit distance says.
std::size_t unlikeness(const std::string& name, const std::string& known) {
  const std::size_t distance = edit_distance(name, known);
  const bool is_part = name.size() >= 3 && known.find(name) != std::string::npos;
  return is_part ? std::min<std::size_t>(distance, 2) : distance;
}

}  // namespace

std::string_view trim(std::string_view text) {
  const std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (const std::string_view piece = trim(text.substr(start, end - start)); !piece.empty()) {
      pieces.emplace_back(piece);
    }
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    lines.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return lines;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return boost::join(pieces, separator);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) {
    return text;  // much quicker on a large file
  }
  return boost::replace_all_copy(text, from, to);
}

std::string counted(std::size_t count, const std::string& one, const std::string& many) {
  const std::string plural = many.empty() ? one + "s" : many;
  return std::to_string(count) + " " + (count == 1 ? one : plural);
}

std::string wrap(std::string_view text, std::size_t width, std::string_view indent) {
  std::string result;
  std::string line;
  for (const std::string& word : split(text, " \n")) {
    if (!line.empty() && indent.size() + line.size() + 1 + word.size() > width) {
      result.append(indent).append(line).append("\n");
      line.clear();
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  return result.append(indent).append(line).append("\n");
}

std::string escape_markup(std::string_view text) {
  std::string result(text);
  for (const auto& [from, to] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    result = replaced(std::move(result), from, to);
  }
  return result;
}

std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& known) {
  const std::string start = "unknown " + std::string(what) + " \"" + std::string(name) + "\"";
  const std::string wanted = lower(name);
  const auto nearest =
      std::ranges::min_element(known, {}, [&](const std::string& each) { return unlikeness(wanted, each); });
  if (nearest != known.end() && unlikeness(wanted, *nearest) <= std::max<std::size_t>(2, name.size() / 3)) {
    return start + "; did you mean \"" + *nearest + "\"?";
  }
  constexpr std::size_t most_listed = 40;
  return known.empty() || known.size() > most_listed ? start : start + "; choose from " + join(known, ", ");
}

}  // namespace linkjam
