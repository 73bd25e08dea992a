#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace understudy {

/// Why something could not be done, in words meant for the maker.
struct Problem {
    std::string message;
};

template <typename T = void> using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> refusal(std::string message) {
    return tl::make_unexpected(Problem{std::move(message)});
}

/// A refusal in a whole sentence, made from a cause such as "a name cannot be empty"; for none, success.
inline Result<> refusalFor(const std::string& fault) {
    if (fault.empty())
        return {};
    return refusal("That cannot be done: " + fault + ".");
}

} // namespace understudy
