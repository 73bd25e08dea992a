#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

namespace understudy {

/// Small answers that were dear to work out, each kept by a hash of all that it depends on. It may forget any
/// of them. Threads can share one, and it takes no memory until it is used.
class Memo {
public:
    static constexpr unsigned answers = 15;

    std::optional<unsigned> recall(std::uint64_t question);
    /// `answer` is less than `answers`.
    void keep(std::uint64_t question, unsigned answer);

private:
    using Table = std::array<std::atomic<std::uint64_t>, std::size_t{1} << 16U>;

    std::atomic<std::uint64_t>& entryFor(std::uint64_t question);

    std::once_flag made_;
    std::unique_ptr<Table> table_;
};

} // namespace understudy
