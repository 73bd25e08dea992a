#include "learning/teaching/watchlist.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

/// The newest are never thinned out.
constexpr std::size_t freshest = 12;

/// Takes out the event that leaves the smallest gap for its age, so that a rule which fires all the time
/// still keeps something of every period.
void thinOut(std::vector<Shared<Witnessed>>& events) {
    const auto gapForAge = [&](std::size_t index) {
        return static_cast<double>(events[index + 1]->id - events[index - 1]->id) /
               static_cast<double>(events.back()->id - events[index]->id + 1);
    };
    std::size_t dullest = 1;
    double least = gapForAge(dullest);
    for (std::size_t index = 2; index + freshest < events.size(); ++index)
        if (const double gap = gapForAge(index); gap < least) {
            least = gap;
            dullest = index;
        }
    events.erase(events.begin() + static_cast<std::ptrdiff_t>(dullest));
}

} // namespace

void Watchlist::add(Witnessed event) {
    Shelf* shelf = findIf(shelves_, [&](const Shelf& held) { return held.rule == event.rule; });
    if (!shelf)
        shelf = &shelves_.emplace_back(Shelf{event.rule});
    shelf->events.emplace_back(std::move(event));
    if (shelf->events.size() > mostForARule)
        thinOut(shelf->events);
}

void Watchlist::dropFrom(std::int64_t id) {
    for (Shelf& shelf : shelves_)
        std::erase_if(shelf.events, [&](const Shared<Witnessed>& event) { return event->id >= id; });
}

void Watchlist::drop(RuleId rule) {
    std::erase_if(shelves_, [&](const Shelf& shelf) { return shelf.rule == rule; });
}

void Watchlist::keepRulesOf(const Game& game) {
    std::erase_if(shelves_, [&](const Shelf& shelf) { return game.rule(shelf.rule) == nullptr; });
}

std::vector<Witnessed> Watchlist::of(RuleId rule) const {
    std::vector<Witnessed> events;
    if (const Shelf* shelf = findIf(shelves_, [&](const Shelf& held) { return held.rule == rule; })) {
        events.reserve(shelf->events.size());
        for (const Shared<Witnessed>& event : shelf->events)
            events.push_back(*event);
    }
    return events;
}

} // namespace understudy
