#pragma once

#include <string>

#include "traffic/hostfile.hpp"

namespace linkjam {

// Reads a hostfile as Open MPI ("n0 slots=2") and MPICH ("n0:2") write it.
Hostfile read_hostfile(const std::string& path);

}  // namespace linkjam
