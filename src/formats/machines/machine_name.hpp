#pragma once

#include <string>

#include "machine/layers.hpp"

namespace linkjam {

// MACHINE and KEY=VALUE, as users type them.

// `machine` is a shipped name, a .toml or .xml file, or a generic network such as "crossbar:nodes=8".
// Changes may follow any of them in the same way: "frost:node.adapters=1". `variant` has more of them.
Layers read_machine_name(const std::string& machine, const std::string& variant = "",
                         const Models& models = {});

// The same, merged.
Description describe_machine(const std::string& machine, Changes changes = {}, const Models& models = {});

// A key without a dot belongs to the fabric. The key "fabric" itself takes a generic network or another
// machine.
Change read_change(const std::string& assignment, const Location& where = {"--set"});

// As --set takes it.
std::string assignment_of(const Change& change);

}  // namespace linkjam
