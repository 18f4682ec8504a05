#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "core/format.hpp"

// The standard streams. A stream that fails stops no work, so the files of a command are still written.
namespace linkjam {

// Call it first. A write to a closed pipe, or past a limit on files, then fails and does not end the program.
void prepare_console();

void write_out(std::string_view text);
void write_err(std::string_view text);

// Results.
template <typename... Values>
void print_out(fmt::format_string<Values...> format, Values&&... values) {
  write_out(fmt::format(format, std::forward<Values>(values)...));
}

// Progress and remarks.
template <typename... Values>
void print_err(fmt::format_string<Values...> format, Values&&... values) {
  write_err(fmt::format(format, std::forward<Values>(values)...));
}

void warn(const std::string& message);

// Call it last. If the reader of the results has left, this ends the program as a closed pipe ends any other.
// Throws SimulationError if they were lost in another way.
void finish_console();

}  // namespace linkjam
