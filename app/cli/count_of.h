#pragma once

#include <string>

namespace understudy {

/// "1 level", "2 levels".
inline std::string countOf(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace understudy
