#pragma once

#include "machine/description.hpp"

// Reads the TOML form of a machine; docs/machine-files.md defines it.
namespace linkjam {

std::vector<std::string> shipped_machines();
std::string shipped_file(const std::string& name);

// With what the file extends, and its fitted values.
Description read_machine_file(const std::string& path, const Models& models);

}  // namespace linkjam
