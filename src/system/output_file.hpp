#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

// Writing files. A path that is wrong or forbidden is an InputError, and a full disk a SimulationError.
namespace linkjam {

// The file appears whole or not at all, also on Ctrl-C or a full disk. Missing folders are made.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);
void write_file(const std::string& path, std::string_view content);

// Fails now, and not after the work, if write_file would be refused. It leaves nothing behind.
void check_writable(const std::string& path);

// Removes the files with such names, and those that a killed write_file left half written. The folder goes
// too, if that empties it.
void remove_own_files(const std::string& folder, const std::function<bool(const std::string& name)>& is_own);

}  // namespace linkjam
