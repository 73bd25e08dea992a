#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace understudy {

/// What the heap spends on a block of this size: a word of its own, and the rest of the last 16 bytes.
constexpr std::size_t heapBytesFor(std::size_t size) {
    constexpr std::size_t grain = 16;
    return size == 0 ? 0 : std::max(2 * grain, (size + sizeof(void*) + grain - 1) / grain * grain);
}

template <typename T> std::size_t heapBytesOf(const std::vector<T>& list) {
    return heapBytesFor(list.capacity() * sizeof(T));
}

} // namespace understudy
