#include "learning/playtest/roster.h"

#include "learning/playtest/agents/simple_agents.h"
#include "learning/playtest/planner/team.h"
#include "learning/playtest/proofs/proofs.h"
#include "learning/playtest/puzzle/team.h"
#include "learning/playtest/search/a_star.h"
#include "learning/playtest/search/best_first.h"

namespace understudy::bots {

std::span<const BotCard> roster() {
    static constexpr std::array<BotCard, 8> cards{{
        {Bot::Auto, "auto", "The whole team", "Picks the bots that suit the game."},
        {Bot::Random, "random", "Button masher", "Presses keys at random."},
        {Bot::Jumper, "jumper", "Forward jumper", "Runs forward and keeps jumping."},
        {Bot::Reactive, "reactive", "Quick looker", "Sees only what is near, and jumps when it must."},
        {Bot::AStar, "astar", "Careful searcher", "Looks for a short way to win."},
        {Bot::BestFirst, "best-first", "Eager searcher", "Tries whatever looks nearest to winning."},
        {Bot::Planner, "planner", "Planner", "Thinks a few seconds ahead before each move."},
        {Bot::Strokes, "strokes", "Line drawer", "Draws lines, and mends them until they work."},
    }};
    return cards;
}

std::vector<Member> teamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads) {
    std::vector<Member> team = actionTeamFor(bot, challenge, guide, threads);
    if (bot == Bot::Random)
        team.push_back({solverPlaying(randomAgents(challenge), challenge, guide)});
    if (bot == Bot::Jumper)
        team.push_back({solverPlaying(forwardJumpers(challenge), challenge, guide)});
    if (bot == Bot::Reactive)
        team.push_back({solverPlaying(reactiveAgents(challenge), challenge, guide)});
    if (bot == Bot::AStar)
        team.push_back({aStarSearch(challenge, guide)});
    if (bot == Bot::BestFirst || bot == Bot::Auto)
        for (unsigned seed = 0; seed < threads; ++seed)
            team.push_back({bestFirstSearch(challenge, guide, seed)});
    std::ranges::move(puzzleTeamFor(bot, challenge, guide, threads), std::back_inserter(team));
    // A bot that is asked for by name plays even a hopeless level, so that it can be watched.
    if (bot != Bot::Auto)
        return team;
    if (std::unique_ptr<Solver> search = exhaustiveSearch(challenge))
        team.push_back({std::move(search), 0.5, 100});
    // The argument ends within moments, and may spare the others all their work.
    team.insert(team.begin(), {impossibilityArgument(challenge), 100});
    return team;
}

} // namespace understudy::bots
