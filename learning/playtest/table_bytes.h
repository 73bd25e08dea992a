#pragma once

#include <cstddef>
#include <cstdint>

namespace understudy::bots {

/// What a robin-hood map or set holds, and will while it doubles.
template <typename Table> std::size_t bytesOfTable(const Table& table) {
    const std::size_t held =
        table.bucket_count() * (sizeof(typename Table::value_type) + sizeof(std::uint64_t));
    return table.load_factor() > 0.9F * table.max_load_factor() ? 3 * held : held;
}

} // namespace understudy::bots
