#pragma once

// All that differs between versions of fmt. Since 11, fmt::format is no longer in the light header.
#if __has_include(<fmt/base.h>)
#include <fmt/format.h>
#else
#include <fmt/core.h>
#endif
