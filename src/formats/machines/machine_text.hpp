#pragma once

#include "machine/description.hpp"

namespace linkjam {

// A machine file that needs no other. `remarks` become the comment at its top.
std::string machine_text(const Description& description, const std::vector<std::string>& remarks);

// The text of models/NAME.toml.
std::string model_text(const std::string& name, const Settings& fitted, const std::vector<std::string>& rows);

}  // namespace linkjam
