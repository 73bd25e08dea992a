#include "learning/playtest/goals/guide.h"

#include "core/model/lists.h"
#include "learning/playtest/goals/itinerary.h"
#include "learning/playtest/goals/leg_measures.h"

namespace understudy::bots {
namespace {

/// A game may have any number of ways to win, and each costs a look at every world.
constexpr std::size_t mostItineraries = 8;

std::vector<Itinerary> itinerariesOf(const Challenge& challenge) {
    std::vector<Itinerary> all;
    for (const Victory& victory : victoriesOf(challenge.rules()))
        all.emplace_back(challenge, legsTo(victory, challenge));
    if (!allOf(all, std::mem_fn(&Itinerary::lacksTargets)))
        std::erase_if(all, std::mem_fn(&Itinerary::lacksTargets));
    while (all.size() > mostItineraries)
        all.pop_back();
    return all;
}

/// With those detours first that are no legs of it already. There is none if that adds nothing.
std::optional<Itinerary> withDetours(const Itinerary& direct, const Challenge& challenge) {
    std::vector<Leg> legs = detoursIn(challenge);
    std::erase_if(legs, [&](const Leg& detour) {
        return anyOf(direct.legs(), [&](const Leg& leg) { return leg.goal == detour.goal; });
    });
    if (legs.empty())
        return std::nullopt;
    legs.insert(legs.end(), direct.legs().begin(), direct.legs().end());
    return Itinerary(challenge, std::move(legs));
}

} // namespace

Guide::Guide(const Challenge& challenge, const std::stop_token& stop)
    : challenge_(challenge), itineraries_(itinerariesOf(challenge)) {
    if (const std::optional<EmptyLevel> level = EmptyLevel::of(challenge)) {
        std::vector<Cell> landmarks;
        for (const Itinerary& itinerary : itineraries_)
            for (const Leg& leg : itinerary.legs())
                forEachOfKinds(leg.targets, challenge.start(),
                               [&](const Thing& thing) { landmarks.push_back(thing.cell()); });
        const auto chart = std::make_shared<const Chart>(probe(challenge, *level, stop), landmarks);
        for (Itinerary& itinerary : itineraries_) {
            itinerary.chart(*level, chart, stop);
            if (std::optional<Itinerary> longer =
                    itinerary.isBarred() ? withDetours(itinerary, challenge) : std::nullopt) {
                itinerary = std::move(*longer);
                itinerary.chart(*level, chart, stop);
            }
        }
    }
    atStart_ = estimate(challenge.start());
}

Guide::~Guide() = default;

Outlook Guide::outlookOn(const World& world) const {
    if (itineraries_.empty())
        return {.player = challenge_.repertoire().playerIn(world)};
    Outlook best = itineraries_.front().outlookOn(world);
    for (const Itinerary& itinerary : std::span(itineraries_).subspan(1))
        if (Outlook other = itinerary.outlookOn(world); other.estimate().total() < best.estimate().total())
            best = std::move(other);
    return best;
}

double Guide::progressOf(const World& world) const {
    if (world.standing == Standing::Won)
        return 1;
    const Estimate now = estimate(world);
    // Each task is one part of the whole, and so is the walk at the end.
    const double walk = now.moves / static_cast<double>(std::max({1, now.moves, atStart_.moves}));
    const double left = (now.tasks + walk) / (atStart_.tasks + (atStart_.moves > 0 ? 1.0 : 0.0));
    return atStart_.total() == 0 ? 0 : std::clamp(1 - left, 0.0, 0.99);
}

} // namespace understudy::bots
