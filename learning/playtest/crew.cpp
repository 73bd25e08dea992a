#include "learning/playtest/crew.h"

#include "core/model/lists.h"

namespace understudy::bots {
namespace {

constexpr auto turnTime = std::chrono::milliseconds(4);

} // namespace

Crew::Crew(std::vector<Member> team, const Challenge& challenge, unsigned threads, std::size_t memoryBytes)
    : challenge_(challenge), memoryBytes_(memoryBytes) {
    seats_.reserve(team.size());
    for (Member& member : team)
        seats_.push_back({std::move(member)});
    while (threads_.size() < std::min<std::size_t>(threads, seats_.size()))
        threads_.emplace_back([this] { work(); });
}

bool Crew::waitUntil(Clock::time_point time, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    return changed_.wait_until(lock, stop, time, [this] { return isOver(); });
}

void Crew::halt() {
    std::unique_lock lock(mutex_);
    halted_ = true;
    changed_.wait(lock, [this] { return !anyOf(seats_, [](const Seat& seat) { return seat.busy; }); });
}

std::vector<Plan> Crew::bestPlays() const {
    std::vector<Plan> plays;
    plays.reserve(seats_.size());
    for (const Seat& seat : seats_)
        plays.push_back(seat.member.solver ? seat.member.solver->best() : seat.best);
    return plays;
}

bool Crew::isOver() const {
    return halted_ || allOf(seats_, [](const Seat& seat) { return !seat.member.solver; });
}

std::size_t Crew::bytesHeld() const {
    std::size_t bytes = 0;
    for (const Seat& seat : seats_)
        bytes += seat.bytes;
    return bytes;
}

/// One that is leaving, or else the one that has had least of its share.
Crew::Seat* Crew::nextSeat() {
    const auto rank = [](const Seat& seat) {
        return seat.leaving ? -1 : static_cast<double>(seat.used.count()) / seat.member.share;
    };
    Seat* next = nullptr;
    for (Seat& seat : seats_)
        if (seat.member.solver && !seat.busy && (next == nullptr || rank(seat) < rank(*next)))
            next = &seat;
    return halted_ ? nullptr : next;
}

void Crew::work() {
    Lock lock(mutex_);
    // With no seat free there are more threads than solvers, and there will never be more solvers.
    while (Seat* seat = nextSeat()) {
        seat->busy = true;
        if (seat->leaving)
            letGo(*seat, lock);
        else
            takeTurn(*seat, lock);
    }
}

void Crew::takeTurn(Seat& seat, Lock& lock) {
    const std::size_t mostBytes = seat.bytes + memoryBytes_ - std::min(memoryBytes_, bytesHeld());
    Solver& solver = *seat.member.solver;
    lock.unlock();
    std::optional<Conclusion> conclusion;
    const Clock::time_point start = Clock::now();
    while (!conclusion && !halted_ && solver.bytes() <= mostBytes && Clock::now() < start + turnTime)
        conclusion = solver.step();
    if (conclusion && conclusion->verdict == Verdict::Winnable &&
        !wins(conclusion->proof, challenge_.start(), challenge_.rules()))
        conclusion = Conclusion{};
    const std::size_t bytes = solver.bytes();
    lock.lock();

    seat.used += Clock::now() - start;
    seat.leaving |= conclusion.has_value();
    seat.bytes = seat.leaving ? 0 : bytes;
    seat.busy = false;
    if (conclusion && conclusion->verdict != Verdict::Unknown && conclusion_.verdict != Verdict::Winnable) {
        conclusion_ = std::move(*conclusion);
        halted_ = true;
    }
    if (bytesHeld() > memoryBytes_) {
        Seat& largest = *std::ranges::max_element(seats_, {}, &Seat::bytes);
        largest.leaving = ranOutOfMemory_ = true;
        largest.bytes = 0;
    }
    changed_.notify_all();
}

void Crew::letGo(Seat& seat, Lock& lock) {
    lock.unlock();
    seat.best = seat.member.solver->best();
    lock.lock();
    std::unique_ptr<Solver> solver = std::move(seat.member.solver);
    seat.busy = false;
    changed_.notify_all();
    // Giving back a search's memory is slow, and nobody need wait for it.
    lock.unlock();
    solver.reset();
    lock.lock();
}

} // namespace understudy::bots
