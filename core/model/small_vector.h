#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace understudy {

/// A list of plain values that stays off the heap until it has more than `Usual`. It is for the short lists
/// that a tick makes and drops.
template <typename T, std::size_t Usual> class SmallVector {
    static_assert(std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T>);

public:
    // With `= default`, an empty pair of braces would clear all its room.
    SmallVector() {} // NOLINT(modernize-use-equals-default)
    SmallVector(SmallVector&& other) noexcept : size_(other.size_), capacity_(other.capacity_) {
        if (other.isOnHeap())
            items_ = other.items_;
        else
            std::uninitialized_copy(other.begin(), other.end(), items_);
        other.items_ = other.room();
        other.size_ = 0;
        other.capacity_ = Usual;
    }
    SmallVector& operator=(SmallVector&&) = delete;
    ~SmallVector() { release(); }

    T* data() { return items_; }
    const T* data() const { return items_; }
    T* begin() { return items_; }
    const T* begin() const { return items_; }
    T* end() { return items_ + size_; }
    const T* end() const { return items_ + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    const T& front() const { return items_[0]; }
    const T& back() const { return items_[size_ - 1]; }

    /// The item must not be one of its own.
    void push_back(const T& item) { // NOLINT(readability-identifier-naming)
        if (size_ == capacity_)
            grow(size_ + 1);
        new (items_ + size_) T(item);
        ++size_;
    }
    void pop_back() { --size_; } // NOLINT(readability-identifier-naming)
    void clear() { size_ = 0; }
    void resize(std::size_t size) {
        if (size > capacity_)
            grow(size);
        if (size > size_)
            std::uninitialized_value_construct(end(), items_ + size);
        size_ = size;
    }
    template <typename Test> void eraseIf(Test test) {
        std::size_t kept = 0;
        for (const T& item : *this)
            if (!test(item))
                items_[kept++] = item;
        size_ = kept;
    }

private:
    T* room() { return reinterpret_cast<T*>(room_.data()); }
    bool isOnHeap() const { return capacity_ > Usual; }

    void grow(std::size_t least);
    void release() {
        if (isOnHeap())
            std::allocator<T>().deallocate(items_, capacity_);
    }

    alignas(T) std::array<std::byte, Usual * sizeof(T)> room_;
    T* items_ = room();
    std::size_t size_ = 0;
    std::size_t capacity_ = Usual;
};

template <typename T, std::size_t Usual> void SmallVector<T, Usual>::grow(std::size_t least) {
    const std::size_t capacity = std::max(least, 2 * capacity_);
    T* items = std::allocator<T>().allocate(capacity);
    std::uninitialized_copy(begin(), end(), items);
    release();
    items_ = items;
    capacity_ = capacity;
}

} // namespace understudy
