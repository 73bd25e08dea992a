#include "app/window/timeline/ruler.h"

#include "core/model/lists.h"

#include <array>
#include <cmath>

namespace understudy {
namespace {

constexpr double pixelsPerTick = Ruler::notchPixels / Ruler::ticksPerNotch;
constexpr double rulerInset = 10;
/// Kept in view on either side of the present.
constexpr std::int64_t ticksOfContext = Ruler::ticksPerNotch;
constexpr std::int64_t ticksSearchedAtOnce = 5 * ticksPerSecond;

/// The rules may be newer than the mark, and lack a kind that was split off and taken back.
template <typename Test> bool anyParty(const Mark& mark, const Rulebook& rules, Test test) {
    return anyOf(std::array{mark.mover, mark.other}, [&](std::optional<KindId> kind) {
        return kind && numberOf(*kind) < rules.game().kinds.size() && test(*kind);
    });
}

bool involvesPlayer(const Mark& mark, const Rulebook& rules) {
    return anyParty(mark, rules, [&](KindId kind) { return rules.traits(kind).steered; });
}

/// A meeting says more than the key that led to it, or than what goes on all the time.
int weightOf(const Mark& mark, const Rulebook& rules) {
    constexpr std::array routine{Cause::Start, Cause::Press, Cause::Release, Cause::Timer, Cause::Pattern};
    if (isSlight(mark, rules))
        return 0;
    const int meeting = involvesPlayer(mark, rules) ? 5 : 3;
    return (contains(routine, mark.cause) ? 1 : meeting) + static_cast<int>(mark.acted);
}

bool isSameSort(const Mark& a, const Mark& b) {
    return std::tie(a.rule, a.cause, a.acted, a.mover, a.other) ==
           std::tie(b.rule, b.cause, b.acted, b.mover, b.other);
}

} // namespace

void Ruler::follow(std::int64_t now, std::int64_t end, double widthPixels) {
    span_ = std::llround((widthPixels - (2 * rulerInset)) / pixelsPerTick);
    first_ = std::min({first_, now - ticksOfContext, end + ticksOfContext - span_});
    first_ = std::max({first_, now + ticksOfContext - span_, std::int64_t{0}});
}

double Ruler::xOf(std::int64_t tick) const {
    return rulerInset + (static_cast<double>(tick - first_) * pixelsPerTick);
}

std::int64_t Ruler::tickAt(double x) const { return first_ + std::llround((x - rulerInset) / pixelsPerTick); }

std::vector<Mark> Ruler::marksInView(const Timeline& timeline, const Rulebook& rules) const {
    std::vector<Mark> marks;
    timeline.forEachMark(notchStart(first()), last(), [&](const Mark& mark) {
        if (marks.empty() || notchStart(marks.back().tick) != notchStart(mark.tick))
            marks.push_back(mark);
        else if (weightOf(mark, rules) >= weightOf(marks.back(), rules))
            marks.back() = mark;
    });
    return marks;
}

std::vector<Mark> Ruler::marksAt(double x, const Timeline& timeline, const Rulebook& rules) const {
    const std::int64_t start = notchStart(std::max<std::int64_t>(0, tickAt(x)));
    std::vector<Mark> marks = latestOfEachSort(timeline, start, start + ticksPerNotch - 1);
    sortBy(marks, [&](const Mark& mark) { return std::pair(-weightOf(mark, rules), -mark.id); });
    return marks;
}

bool isSlight(const Mark& mark, const Rulebook& rules) {
    if (mark.acted)
        return false;
    if (mark.cause != Cause::Touch && mark.cause != Cause::Blocked)
        return contains(std::array{Cause::Start, Cause::Release, Cause::Separate, Cause::Rest}, mark.cause);
    // A body lands all the time, and needs no rule for it.
    if (mark.cause == Cause::Blocked && mark.rule == RuleId::None &&
        anyParty(mark, rules, [&](KindId kind) { return rules.kind(kind).motion == Motion::Physical; }))
        return true;
    return anyParty(mark, rules, [&](KindId kind) { return rules.kind(kind).isGround(); }) ||
           (mark.rule != RuleId::None && !involvesPlayer(mark, rules));
}

std::vector<Mark> latestOfEachSort(const Timeline& timeline, std::int64_t first, std::int64_t last) {
    std::vector<Mark> marks;
    timeline.forEachMark(std::max<std::int64_t>(0, first), last, [&](const Mark& mark) {
        std::erase_if(marks, [&](const Mark& held) { return isSameSort(held, mark); });
        marks.push_back(mark);
    });
    return marks;
}

std::optional<Mark> markBefore(const Timeline& timeline, std::int64_t tick, const std::optional<Mark>& mark) {
    return timeline.lastMark(
        tick, [&](const Mark& other) { return !mark || other.tick < mark->tick || other.id < mark->id; });
}

std::optional<Mark> markAfter(const Timeline& timeline, std::int64_t tick, const std::optional<Mark>& mark) {
    std::optional<Mark> next;
    for (std::int64_t from = tick; from <= timeline.end() && !next; from += ticksSearchedAtOnce)
        timeline.forEachMark(from, from + ticksSearchedAtOnce - 1, [&](const Mark& other) {
            if (!next && (other.tick > tick || (mark && other.id > mark->id)))
                next = other;
        });
    return next;
}

} // namespace understudy
