#pragma once

#include <string>
#include <string_view>

#include "machine/network.hpp"

namespace linkjam {

// The keys fabric.scale.*, which make classes of link faster or slower.

inline constexpr std::string_view scale_prefix = "fabric.scale.";

const ParameterList& scale_parameters();

// "fabric.scale.memory-bus" for the class "memory bus".
std::string scale_key(std::string_view class_name);

// Throws InputError for a class that the network lacks.
void apply_scales(Network& network, const Values& values);

}  // namespace linkjam
