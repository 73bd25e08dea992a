#include "learning/playtest/puzzle/team.h"

#include "learning/playtest/puzzle/puzzle_solver.h"

namespace understudy::bots {

std::vector<Member> puzzleTeamFor(Bot bot, const Challenge& challenge, const Guide& guide, unsigned threads) {
    // Where one applies, it gets through far more of a puzzle than a search that takes every step.
    constexpr double share = 8;
    constexpr std::array<PuzzleStyle, 6> styles{{{.greed = 3, .thrift = 1},
                                                 {.spreads = true},
                                                 {},
                                                 {.greed = 3, .thrift = 1, .spreads = true},
                                                 {.greed = 3, .thrift = 2},
                                                 {.greed = 8, .thrift = 1, .spreads = true}}};
    std::vector<PuzzleStyle> wanted;
    if (bot == Bot::Auto)
        wanted.assign(styles.begin(), styles.begin() + std::clamp<std::size_t>(threads, 2, styles.size()));
    else if (bot == Bot::BestFirst)
        wanted.push_back({});
    else if (bot == Bot::AStar)
        wanted.push_back({.thrift = 1});

    std::vector<Member> team;
    for (const PuzzleStyle style : wanted)
        if (std::unique_ptr<Solver> solver = puzzleSolver(challenge, guide, style))
            team.push_back({std::move(solver), share, 100});
    return team;
}

} // namespace understudy::bots
