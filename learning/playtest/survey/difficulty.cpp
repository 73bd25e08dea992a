#include "learning/playtest/survey/difficulty.h"

#include "learning/playtest/dice.h"
#include "learning/playtest/report.h"
#include "learning/playtest/survey/perils.h"

#include <cmath>

namespace understudy::bots {
namespace {

constexpr std::size_t slipsTried = 48;
constexpr int movesInSlip = 6;

/// Holding a key, or tapping it again and again, is one thing to do.
int choicesIn(const Plan& proof) {
    int choices = 0;
    const Act* last = nullptr;
    for (const Move& move : proof) {
        if (move.act == Act{})
            continue;
        // A line takes as much thought as a good many keys.
        choices += move.act.stroke ? 8 : static_cast<int>(last == nullptr || move.act != *last);
        last = &move.act;
    }
    return choices;
}

bool slipIsDeadly(World world, const Challenge& challenge, const Perils& perils, Dice& dice) {
    const int lives = perils.livesIn(world);
    std::vector<Act> acts;
    for (int move = 0; move < movesInSlip && world.standing == Standing::Playing; ++move) {
        challenge.listActs(world, acts);
        challenge.play(world, acts.empty() ? Act{} : dice.pick(acts));
    }
    return world.standing == Standing::Lost || perils.livesIn(world) < lives;
}

} // namespace

int difficultyOf(const Plan& proof, const Challenge& challenge, const Guide& guide,
                 const std::function<bool()>& isOutOfTime) {
    const Perils perils(challenge.rules());
    Dice dice(1);
    World world = challenge.start();
    Estimate before = guide.estimate(world);
    double moves = 0;
    double detours = 0;
    double slips = 0;
    double deadly = 0;
    for (std::size_t index = 0; index < proof.size() && !isOutOfTime(); ++index) {
        if (index % (1 + (proof.size() / slipsTried)) == 0) {
            slips += 1;
            deadly += slipIsDeadly(world, challenge, perils, dice) ? 1 : 0;
        }
        world = played(std::move(world), challenge.rules(), {&proof[index], 1});
        const Estimate now = guide.estimate(world);
        moves += 1;
        detours += now.tasks >= before.tasks && now.moves > before.moves ? 1 : 0;
        before = now;
    }
    const double length = std::log2(1 + (choicesIn(proof) / 3.0));
    const double score =
        0.5 + length + (5 * deadly / std::max(1.0, slips)) + (4 * detours / std::max(1.0, moves));
    return std::clamp(static_cast<int>(score), 1, LevelReport::hardest);
}

} // namespace understudy::bots
