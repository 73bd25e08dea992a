#pragma once

#include <memory>
#include <utility>

namespace understudy {

/// An immutable value, or none, that its copies share. It compares by content.
template <typename T> class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    /// Null if there is none.
    const T* get() const { return value_.get(); }

    friend bool operator==(const Shared& a, const Shared& b) {
        return a.value_ == b.value_ || (a && b && *a == *b);
    }

private:
    std::shared_ptr<const T> value_;
};

} // namespace understudy
