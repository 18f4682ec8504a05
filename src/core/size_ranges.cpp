#include "core/size_ranges.hpp"

#include "core/format.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

SizeRange parse_range(std::string_view text) {
  SizeRange range;
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    const std::string_view from = "from ";
    if (!text.starts_with(from)) {
      throw InputError(fmt::format(R"("{}" is not a range; write "from 1 KiB: 2 us + 5 GB/s")", text));
    }
    range.from = parse_bytes(text.substr(from.size(), colon - from.size()));
    text.remove_prefix(colon + 1);
  }
  for (const std::string& term : split(text, "+")) {
    if (std::isalpha(static_cast<unsigned char>(term[0])) != 0) {
      range.algorithm = term;
    } else if (term.ends_with("/s") || lower(term).ends_with("bps")) {
      range.rate = parse_rate(term);
    } else {
      range.time += parse_time(term);
    }
  }
  return range;
}

}  // namespace

SizeRanges parse_size_ranges(std::string_view text) {
  SizeRanges ranges;
  for (const std::string& piece : split(text, ";")) {
    const SizeRange range = parse_range(piece);
    if (ranges.empty() ? range.from != 0 : range.from <= ranges.back().from) {
      throw InputError(fmt::format(R"("{}" is out of order; ranges rise, starting "from 0 B")", piece));
    }
    ranges.push_back(range);
  }
  if (ranges.empty()) {
    throw InputError("is empty");
  }
  return ranges;
}

std::string format_size_ranges(const SizeRanges& ranges) {
  std::vector<std::string> pieces;
  for (const SizeRange& range : ranges) {
    std::vector<std::string> terms;
    if (!range.algorithm.empty()) {
      terms.push_back(range.algorithm);
    }
    if (range.time > 0 || (terms.empty() && range.rate == 0)) {
      terms.push_back(format_time(range.time));
    }
    if (range.rate > 0) {
      terms.push_back(format_rate(range.rate));
    }
    const std::string start = ranges.size() == 1 ? "" : fmt::format("from {}: ", format_bytes(range.from));
    pieces.push_back(start + join(terms, " + "));
  }
  return join(pieces, "; ");
}

}  // namespace linkjam
