#include "learning/playtest/survey/loose_ends.h"

#include "core/model/lists.h"
#include "learning/playtest/survey/explorer.h"

namespace understudy::bots {
namespace {

constexpr std::size_t levelsForLooseEnds = 12;
constexpr std::size_t movesForLooseEnds = 12'000;
constexpr std::size_t bytesForLooseEnds = std::size_t{64} << 20U;
/// A level with more cells than this gets fewer moves, since each may cost more.
constexpr std::size_t cellsOfUsualLevel = 2000;

} // namespace

std::vector<Event> looseEndsOf(const Rulebook& rules, const std::vector<Event>& known,
                               const std::stop_token& stop) {
    const std::span<const Shared<Board>> all = rules.game().levels;
    const auto levels = all.first(std::min(all.size(), levelsForLooseEnds));
    std::vector<Event> events;
    const auto note = [&](const Event& event) {
        const auto isLike = [&](const Event& other) {
            return sameEvents(rules.triggerFor(other), rules.triggerFor(event));
        };
        if (!anyOf(events, isLike))
            events.push_back(event);
    };
    std::ranges::for_each(known, note);
    for (const Shared<Board>& level : levels) {
        const Challenge challenge(rules, level);
        Explorer explorer(challenge, {}, bytesForLooseEnds);
        const auto cells =
            static_cast<std::size_t>(level->size.width) * static_cast<std::size_t>(level->size.height);
        std::size_t moves = 1 + (movesForLooseEnds / levels.size() / (1 + (cells / cellsOfUsualLevel)));
        while (moves > 0 && !stop.stop_requested() && explorer.step())
            --moves;
        const Findings findings = explorer.findings();
        for (const Sighting& sighting : findings.untaught)
            note(sighting.event);
    }
    return events;
}

} // namespace understudy::bots
