#include "learning/levels/proving/trial.h"

#include "learning/playtest/goals/compass.h"
#include "learning/playtest/roster.h"

namespace understudy::levels {
namespace {

constexpr std::size_t mostSolverBytes = std::size_t{128} << 20U;

struct Turn {
    bots::Member member;
    std::int64_t moves = 0;
};

/// Where the player was when the best of the plays was nearest to winning.
Cell stickingOf(const std::vector<bots::Plan>& plays, const bots::Challenge& challenge,
                const bots::Guide& guide) {
    const bots::Compass compass(challenge, guide);
    std::pair<int, Cell> best{std::numeric_limits<int>::max(), {}};
    const auto consider = [&](const World& world) {
        std::optional<Thing> who = challenge.repertoire().playerIn(world);
        who = who ? who : compass.travellerIn(world);
        if (who && world.standing == Standing::Playing)
            best = std::min(best, {guide.estimate(world).total(), who->cell()});
    };
    consider(challenge.start());
    for (const bots::Plan& play : plays) {
        World world = challenge.start();
        for (const bots::Move& move : play) {
            world = bots::played(std::move(world), challenge.rules(), {&move, 1});
            consider(world);
        }
    }
    return best.second;
}

} // namespace

Trial tryWithTeam(const bots::Challenge& challenge, std::int64_t mostMoves, const std::stop_token& stop) {
    const bots::Guide guide(challenge, stop);
    std::vector<Turn> turns;
    for (bots::Member& member : bots::teamFor(bots::Bot::Auto, challenge, guide, 1))
        turns.push_back({std::move(member)});
    std::vector<bots::Plan> plays;
    for (std::int64_t made = 0; made < mostMoves && !turns.empty() && !stop.stop_requested();) {
        const auto turn = std::ranges::min_element(
            turns, {}, [](const Turn& each) { return static_cast<double>(each.moves) / each.member.share; });
        bots::Solver& solver = *turn->member.solver;
        std::optional<bots::Conclusion> conclusion = solver.step();
        turn->moves += turn->member.movesPerStep;
        made += std::int64_t{turn->member.movesPerStep} * (challenge.rules().hasBodies() ? 3 : 1);
        if (conclusion && conclusion->verdict == bots::Verdict::Winnable &&
            bots::wins(conclusion->proof, challenge.start(), challenge.rules()))
            return {std::move(conclusion->proof)};
        if (conclusion && conclusion->verdict == bots::Verdict::Impossible)
            break;
        if (conclusion || solver.bytes() > mostSolverBytes) {
            plays.push_back(solver.best());
            turns.erase(turn);
        }
    }
    if (stop.stop_requested())
        return {};
    for (const Turn& turn : turns)
        plays.push_back(turn.member.solver->best());
    return {.sticking = stickingOf(plays, challenge, guide)};
}

} // namespace understudy::levels
