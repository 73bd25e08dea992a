#include "learning/playtest/planner/team.h"

#include "core/model/lists.h"
#include "learning/playtest/planner/planner.h"
#include "learning/playtest/scout/scout.h"
#include "learning/playtest/strokes/strokes.h"

namespace understudy::bots {

std::vector<Member> actionTeamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads) {
    const Rulebook& rules = challenge.rules();
    const Repertoire& repertoire = challenge.repertoire();
    const bool steers = anyOf(repertoire.players, [&](KindId kind) { return rules.traits(kind).steered; });
    const bool steersOffGrid = steers && anyOf(repertoire.players, [&](KindId kind) {
                                   return rules.kind(kind).motion != Motion::Grid;
                               });
    const bool isAuto = bot == Bot::Auto;

    std::vector<Member> team;
    // They differ only in their luck, so one of each for a thread is as good as one that shares its work.
    const auto enlist = [&](auto make, double share) {
        for (unsigned seed = 0; seed < threads; ++seed)
            team.push_back({make(challenge, guide, seed), share / threads});
    };
    if (bot == Bot::Strokes || (isAuto && repertoire.draws))
        enlist(strokeSearch, 8);
    if (((isAuto || bot == Bot::BestFirst) && steersOffGrid) ||
        ((isAuto || bot == Bot::Strokes) && repertoire.draws && steers))
        enlist(scout, 4);
    if (bot == Bot::Planner || (isAuto && runsByItself(rules)))
        enlist(rollingPlanner, repertoire.draws ? 1 : 2);
    return team;
}

} // namespace understudy::bots
