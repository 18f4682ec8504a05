#pragma once

#include <string>
#include <string_view>

#include "machine/description.hpp"
#include "topology/families.hpp"

namespace linkjam {

// The keys of a machine. Each is declared beside the code that reads it, and gathered here.

// Those that all machines have, and those of the topology that the settings name.
ParameterList machine_parameters(const Settings& settings);

// A key has the same kind in every topology. One that none has is text, until it is refused.
Kind kind_of(std::string_view key);

// Whether it belongs to one family of topologies, and means nothing to another.
bool is_of_shape(std::string_view key);

// Whether an XML platform holds its effect in its links and routes, and not in a property.
bool is_built_into_links(std::string_view key);

// Throws InputError for an unknown one.
const Family& family_of(const Settings& settings);

// They refer to the description.
Values values_of(const Description& description);

// One that linkjam has worked out, and nobody has written.
Setting setting_of(std::string_view key, Value value, Origin origin = Origin::given, std::string note = "");

}  // namespace linkjam
