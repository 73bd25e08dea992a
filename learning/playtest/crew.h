#pragma once

#include "learning/playtest/roster.h"

#include <chrono>
#include <condition_variable>
#include <thread>

namespace understudy::bots {

using Clock = std::chrono::steady_clock;

/// Works a team's solvers on several threads, in turns of a few milliseconds, until one has a verdict.
class Crew {
public:
    /// Starts at once. When the solvers together hold more than `memoryBytes`, the largest is let go.
    /// The challenge must outlive it.
    Crew(std::vector<Member> team, const Challenge& challenge, unsigned threads, std::size_t memoryBytes);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew() { halt(); }

    /// Says whether the work is over: there is a verdict, or every solver has given up.
    bool waitUntil(Clock::time_point time, const std::stop_token& stop);
    /// Waits for each solver's step to end. The rest may be asked only after this.
    void halt();

    /// A proof in it has been replayed.
    const Conclusion& conclusion() const { return conclusion_; }
    bool ranOutOfMemory() const { return ranOutOfMemory_; }
    /// Each solver's nearest play.
    std::vector<Plan> bestPlays() const;

private:
    struct Seat {
        Member member;
        Clock::duration used{};
        std::size_t bytes = 0;
        bool busy = false;
        /// It has concluded, or holds too much.
        bool leaving = false;
        /// Once its solver is gone.
        Plan best;
    };

    using Lock = std::unique_lock<std::mutex>;

    void work();
    Seat* nextSeat();
    void takeTurn(Seat& seat, Lock& lock);
    void letGo(Seat& seat, Lock& lock);
    std::size_t bytesHeld() const;
    bool isOver() const;

    const Challenge& challenge_;
    std::size_t memoryBytes_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Seat> seats_;
    Conclusion conclusion_;
    bool ranOutOfMemory_ = false;
    std::atomic<bool> halted_ = false;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> threads_;
};

} // namespace understudy::bots
