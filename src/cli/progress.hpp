#pragma once

#include <functional>
#include <memory>
#include <string>

namespace linkjam {

// Draws a bar on standard error if that is a terminal, and wipes it when the work is done or the last copy
// of the callback goes.
std::function<void(double share_done)> progress_bar(std::shared_ptr<const std::string> caption);

}  // namespace linkjam
