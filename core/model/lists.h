#pragma once

#include <algorithm>
#include <iterator>
#include <utility>

// The few range algorithms that we need: libc++ 14, which `core` must build against, has none.
namespace understudy {

template <typename List, typename Value> bool contains(const List& list, const Value& value) {
    return std::find(std::begin(list), std::end(list), value) != std::end(list);
}

template <typename List, typename Test> bool anyOf(const List& list, Test test) {
    return std::any_of(std::begin(list), std::end(list), test);
}

template <typename List, typename Test> bool allOf(const List& list, Test test) {
    return std::all_of(std::begin(list), std::end(list), test);
}

/// The first item that passes the test, or null.
template <typename List, typename Test> auto findIf(List& list, Test test) {
    const auto found = std::find_if(std::begin(list), std::end(list), test);
    return found == std::end(list) ? nullptr : &*found;
}

template <typename List, typename Value> void addOnce(List& list, Value&& value) {
    if (!contains(list, value))
        list.push_back(std::forward<Value>(value));
}

/// Sorts by `key(item)`.
template <typename List, typename KeyOf> void sortBy(List& list, KeyOf key) {
    std::sort(std::begin(list), std::end(list),
              [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

} // namespace understudy
