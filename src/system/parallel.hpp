#pragma once

#include <cstddef>
#include <functional>

namespace linkjam {

// The cores that this process may use.
unsigned available_cores();

// Calls task(0) to task(count - 1) on up to `threads` threads. After an exception no further task starts,
// and the exception of the lowest task is rethrown.
void for_each_in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& task);

}  // namespace linkjam
