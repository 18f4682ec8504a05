#pragma once

#include "formats/fabrics/import.hpp"
#include "machine/description.hpp"

namespace linkjam {

// Adds to the fabric's assumptions those that a machine needs besides.
Description describe_imported(ImportedFabric& fabric, const std::string& name, const std::string& source);

}  // namespace linkjam
