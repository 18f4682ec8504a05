// The grammar is that of graphviz.org/doc/info/lang.html. Boost.Graph can read it too, but its errors name no
// line.
#include "formats/fabrics/dot_graph.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace linkjam {
namespace {

struct Token {
  std::string text;
  bool is_name = false;
  bool is_quoted = false;
  std::size_t line = 0;
};

class Lexer {
 public:
  Lexer(std::string_view text, std::size_t start, std::string file)
      : rest_(text), where_{std::move(file), 1} {
    skip(start);
  }

  Token next() {
    skip_blanks();
    Token token{.line = where_.line};
    if (rest_.empty()) {
      reject(where_.line, "the graph is cut short: a closing } or ] is missing");
    }
    const bool is_edge = rest_.starts_with("--") || rest_.starts_with("->");
    token.is_quoted = rest_[0] == '"' || rest_[0] == '<';
    token.is_name = token.is_quoted || (!is_edge && is_in_word(0));
    if (token.is_quoted) {
      token.text = quoted();
      return token;
    }
    std::size_t size = is_edge ? 2 : 1;
    while (token.is_name && size < rest_.size() && is_in_word(size)) {
      ++size;
    }
    token.text = skip(size);
    return token;
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] std::size_t line() const { return where_.line; }
  [[noreturn]] void reject(std::size_t line, const std::string& why) const {
    throw InputError({where_.file, line}, why);
  }

 private:
  // Graphviz would split an unquoted node-1 in two, which nobody means.
  [[nodiscard]] bool is_in_word(std::size_t at) const {
    const auto letter = static_cast<unsigned char>(rest_[at]);
    const std::string_view pair = rest_.substr(at, 2);
    return std::isalnum(letter) != 0 || letter >= 0x80 || letter == '_' || letter == '.' ||
           (letter == '-' && pair != "--" && pair != "->");
  }

  std::string_view skip(std::size_t size) {
    const std::string_view skipped = rest_.substr(0, size);
    where_.line += std::ranges::count(skipped, '\n');
    rest_.remove_prefix(skipped.size());
    return skipped;
  }

  void skip_blanks() {
    for (skip(rest_.find_first_not_of(" \t\n"));
         rest_.starts_with("//") || rest_.starts_with("/*") || rest_.starts_with('#');
         skip(rest_.find_first_not_of(" \t\n"))) {
      const std::string_view close = rest_.starts_with("/*") ? "*/" : "\n";
      skip(std::min(rest_.find(close, 1), rest_.size()) + close.size());
    }
  }

  std::string quoted() {
    const bool is_html = rest_[0] == '<';
    std::string text;
    int depth = 1;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (!is_html && rest_[at] == '\\' && at + 1 < rest_.size()) {
        ++at;
        text += rest_[at] == '"' ? "\"" : rest_[at] == '\n' ? "" : rest_.substr(at - 1, 2);
        continue;
      }
      depth += is_html && rest_[at] == '<' ? 1 : rest_[at] == (is_html ? '>' : '"') ? -1 : 0;
      if (depth == 0) {
        skip(at + 1);
        return text;
      }
      text += rest_[at];
    }
    reject(where_.line, "this quotation never ends; the file may be cut short");
  }

  std::string_view rest_;
  Location where_;
};

class Parser {
 public:
  Parser(std::string_view text, const std::string& file)
      : lexer_(text, find_dot_graph(text), file), token_(lexer_.next()) {}

  DotGraph parse() {
    graph_.is_strict = accept("strict");
    graph_.is_directed = accept("digraph");
    if (!graph_.is_directed) {
      expect("graph");
    }
    if (token_.is_name) {
      name();
    }
    block({}, 0);
    if (const std::size_t second = find_dot_graph(lexer_.rest()); second != std::string_view::npos) {
      lexer_.reject(lexer_.line() + std::ranges::count(lexer_.rest().substr(0, second), '\n'),
                    "a second graph starts here; keep one");
    }
    return std::move(graph_);
  }

 private:
  using Vertices = std::vector<std::size_t>;

  struct Defaults {
    DotAttributes vertex;
    DotAttributes edge;
  };

  [[nodiscard]] bool is_at(std::string_view word) const {
    return !token_.is_quoted && lower(token_.text) == word;
  }

  bool accept(std::string_view word) {
    const bool is_there = is_at(word);
    if (is_there) {
      token_ = lexer_.next();
    }
    return is_there;
  }

  [[noreturn]] void miss(std::string_view what) const {
    lexer_.reject(token_.line, fmt::format("{} belongs here, not \"{}\"", what, token_.text.substr(0, 40)));
  }

  void expect(std::string_view word) {
    if (!accept(word)) {
      miss(word);
    }
  }

  std::string name() {
    std::string text;
    do {
      if (!token_.is_name) {
        miss("a name");
      }
      text += std::exchange(token_, lexer_.next()).text;
    } while (accept("+"));
    return text;
  }

  void attributes(DotAttributes& into) {
    while (accept("[")) {
      while (!accept("]")) {
        const std::string key = lower(name());
        into[key] = accept("=") ? name() : "true";
        static_cast<void>(accept(",") || accept(";"));
      }
    }
  }

  // Stops at its closing brace, because nothing need follow the outermost one.
  Vertices block(Defaults defaults, int depth) {
    if (depth > limits::nesting) {
      lexer_.reject(token_.line, limits::too_deep("subgraphs"));
    }
    Vertices members;
    for (expect("{"); !is_at("}"); accept(";")) {
      DotAttributes ignored;
      if (accept("node")) {
        attributes(defaults.vertex);
      } else if (accept("edge")) {
        attributes(defaults.edge);
      } else if (accept("graph") || is_at(";")) {
        attributes(ignored);
      } else {
        statement(defaults, depth, members);
      }
    }
    std::ranges::sort(members);
    members.erase(std::unique(members.begin(), members.end()), members.end());
    return members;
  }

  // Empty for "key = value".
  Vertices operand(const Defaults& defaults, int depth) {
    if (is_at("subgraph") || is_at("{")) {
      if (accept("subgraph") && token_.is_name) {
        name();
      }
      Vertices members = block(defaults, depth + 1);
      expect("}");
      return members;
    }
    Vertices listed;
    do {
      const std::size_t line = token_.line;
      const std::string id = name();
      if (accept("=")) {
        name();
        return {};
      }
      while (accept(":")) {
        name();  // a port
      }
      const auto [entry, is_new] = index_.try_emplace(id, graph_.vertices.size());
      if (is_new) {
        graph_.vertices.push_back({id, defaults.vertex, line});
      }
      listed.push_back(entry->second);
    } while (accept(","));
    return listed;
  }

  void statement(const Defaults& defaults, int depth, Vertices& members) {
    const std::size_t line = token_.line;
    std::vector<Vertices> chain;
    do {
      std::ranges::copy(chain.emplace_back(operand(defaults, depth)), std::back_inserter(members));
    } while (accept("--") || accept("->"));
    DotAttributes own = chain.size() == 1 ? DotAttributes{} : defaults.edge;
    attributes(own);
    for (const std::size_t vertex : chain.size() == 1 ? chain[0] : Vertices{}) {
      for (const auto& [key, value] : own) {
        graph_.vertices[vertex].attributes[key] = value;
      }
    }
    for (std::size_t step = 1; step < chain.size(); ++step) {
      constexpr std::size_t most = 1U << 20U;
      if (graph_.edges.size() + chain[step - 1].size() * chain[step].size() > most) {
        lexer_.reject(line, fmt::format("this graph has more than {} edges", most));
      }
      for (const std::size_t from : chain[step - 1]) {
        std::ranges::transform(chain[step], std::back_inserter(graph_.edges), [&](std::size_t to) {
          return DotGraph::Edge{from, to, own, line};
        });
      }
    }
  }

  Lexer lexer_;
  Token token_;
  DotGraph graph_;
  std::map<std::string, std::size_t> index_;
};

// "strict digraph NAME {", where the brace may be on a later line. A log's "graph written to x" is none.
bool opens_graph(std::string_view text) {
  constexpr std::size_t longest_head = 300;
  try {
    Lexer lexer(text.substr(0, longest_head), 0, "");
    Token token = lexer.next();
    token = lower(token.text) == "strict" ? lexer.next() : token;
    if (token.line > 2 || (lower(token.text) != "graph" && lower(token.text) != "digraph")) {
      return false;
    }
    token = lexer.next();
    return (token.is_name ? lexer.next() : token).text == "{";
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::size_t find_dot_graph(std::string_view text) {
  for (const std::string_view line : lines_of(text)) {
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    if (!trim(line).empty() && opens_graph(text.substr(start))) {
      return start;
    }
  }
  return std::string_view::npos;
}

DotGraph parse_dot(std::string_view text, const std::string& file) {
  return Parser(text, file).parse();
}

}  // namespace linkjam
