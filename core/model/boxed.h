#pragma once

#include <memory>

namespace understudy {

/// A value, or none, that takes the room of a pointer while there is none. Copies have one each.
template <typename T> class Boxed {
public:
    Boxed() = default;
    Boxed(const Boxed& other) : value_(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) {
        if (this != &other)
            *this = Boxed(other);
        return *this;
    }
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    /// Makes one if there is none. It stays where it is when the box is moved.
    T& edit() {
        if (!value_)
            value_ = std::make_unique<T>();
        return *value_;
    }

    friend bool operator==(const Boxed& a, const Boxed& b) { return a && b ? *a == *b : !a && !b; }

private:
    std::unique_ptr<T> value_;
};

} // namespace understudy
