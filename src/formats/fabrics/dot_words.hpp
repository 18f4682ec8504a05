#pragma once

#include <string_view>

#include "core/error.hpp"

// What Graphviz's reader cannot do: find a graph in a log, know its size beforehand, and take node-1 as a
// name.
namespace linkjam {

struct DotWords {
  std::string_view rest;
  Location where;         // of the word
  std::string_view word;  // with its quotation marks; empty at the end, or if they are never closed
  bool is_name = false;
  bool is_in_attributes = false;

  std::string_view next();
};

// Where the first line that opens a graph starts; npos if there is none.
std::size_t find_dot_graph(std::string_view text);

// Throws InputError if the graph that starts here is nested too deep, or has too many edges.
void check_dot_size(DotWords words);

}  // namespace linkjam
