#pragma once

#include <string>
#include <string_view>

// Where the parts of linkjam are. Installed ones are found from the library's own place, so the tree can
// move.
namespace linkjam {

std::string_view version();

// $LINKJAM_WORKER; or else the one beside the library, as in the build folder; or else the installed one.
std::string worker_path();

// A path under the shipped data: in $LINKJAM_DATA; or else in the installed tree; or else in the source tree.
std::string data_path(std::string_view relative);

// One of SimGrid's compilers: of the SimGrid that the worker was built for, or else from the PATH.
std::string simgrid_tool(const std::string& name);

// Of the library and its worker. It differs for every change to either.
const std::string& build_digest();

}  // namespace linkjam
