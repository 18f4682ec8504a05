#pragma once

#include "machine/description.hpp"

// From what the user typed to a description.
namespace linkjam {

// `machine` is a shipped name, a .toml or .xml file, or a generic network such as "crossbar:nodes=8".
// Changes may follow any of them in the same way: "frost:node.adapters=1".
Description describe_machine(const std::string& machine, const Models& models = {});

// Applies one KEY=VALUE of --set. A key without a dot belongs to the fabric. The key "fabric" itself takes a
// generic network or another machine, and puts that fabric under this machine's nodes.
void set_value(Description& description, const std::string& assignment, const Location& where = {"--set"});

// Applies several, and any that replaces the fabric first.
void set_values(Description& description, std::vector<std::string> assignments,
                const Location& where = {"--set"});

}  // namespace linkjam
