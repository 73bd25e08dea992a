#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

// The few range algorithms that we need: libc++ 14, which `core` must build against, has none.
namespace understudy {

/// The first item that passes the test, or null. The lists here are short, and on those a plain loop is
/// quicker than the unrolled one of `std::find_if`.
template <typename List, typename Test> auto findIf(List& list, Test test) -> decltype(&*std::begin(list)) {
    for (auto& item : list)
        if (test(item))
            return &item;
    return nullptr;
}

template <typename List, typename Test> bool anyOf(const List& list, Test test) {
    for (auto&& item : list)
        if (test(item))
            return true;
    return false;
}

template <typename List, typename Test> bool allOf(const List& list, Test test) {
    for (auto&& item : list)
        if (!test(item))
            return false;
    return true;
}

template <typename List, typename Value> bool contains(const List& list, const Value& value) {
    return anyOf(list, [&](const auto& item) { return std::equal_to<>()(item, value); });
}

template <typename List, typename Value> void addOnce(List& list, Value&& value) {
    if (!contains(list, value))
        list.push_back(std::forward<Value>(value));
}

/// As `std::sort`, which takes long to find that there is nothing to do.
template <typename List, typename Before> void sortIfSeveral(List& list, Before before) {
    if (list.size() > 1)
        std::sort(std::begin(list), std::end(list), before);
}

/// Sorts by `key(item)`.
template <typename List, typename KeyOf> void sortBy(List& list, KeyOf key) {
    std::sort(std::begin(list), std::end(list),
              [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

} // namespace understudy
