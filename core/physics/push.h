#pragma once

#include <cstdint>

namespace understudy {

/// How hard one point of a contact pushed in the last step. Starting the next step from that is what lets a
/// stack stand.
struct Push {
    static constexpr float hardest = 1e8F;

    /// What was pushed against, and which of the two's corners and sides met.
    std::uint32_t other = 0;
    std::uint32_t feature = 0;
    float apart = 0;
    float sideways = 0;

    friend bool operator==(const Push&, const Push&) = default;
};

} // namespace understudy
