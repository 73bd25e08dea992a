#include "learning/levels/gan/imagining.h"

#include "learning/levels/evolve/breeder.h"
#include "learning/levels/evolve/evolution.h"
#include "learning/levels/repair.h"

namespace understudy::levels {
namespace {

/// Of its cells: a level with more strange squares than this looks like noise.
constexpr double mostStrangeShare = 0.04;
constexpr double mostFilledShare = 0.1;

/// Tries its things in other places until the graph is content, and no key or straight line wins by itself.
/// Says whether that came about.
bool place(Blueprint& blueprint, const Bench& bench, const Brief& brief, Dice& dice) {
    constexpr int rounds = 16;
    const Palette& palette = bench.study.palette();
    Judge judge(bench.study, brief, bench.surveyor);
    Breeder breeder(bench.study, brief, judge, dice);
    std::vector<Design> designs{breeder.designOf(blueprint.terrain)};
    breeder.furnish(designs);
    Design& design = designs.front();
    for (int round = 0; round < rounds && !bench.stop.stop_requested(); ++round) {
        for (const double heat : {6.0, 2.0, 0.0})
            breeder.rearrange(design, 20 + static_cast<int>(brief.cast.size()), heat);
        blueprint = design.blueprint();
        if (!design.opinion.passes)
            return false;
        if (design.furnishing.fits() && plainShortcutIn({palette.rules(), Shared(palette.write(blueprint))},
                                                        5 * ticksPerSecond) == Shortcut::None)
            return true;
        for (const Cluster& cluster : blueprint.things)
            judge.blame(blueprint, cluster.at);
        breeder.rejudge(design);
    }
    return false;
}

} // namespace

Layout imagined(Network& network, const Channels& channels, Size trained, Size size, Dice& dice) {
    const Stencil stencil = channels.stencilOf(channels.layoutOf(network.imagine(dice), trained));
    return channels.layoutOf(channels.pictureOf(refitted(stencil, size, 0, dice)), size);
}

Finished finish(const Layout& terrain, const Bench& bench, const Brief& brief, Dice& dice) {
    Finished finished{.raw = {terrain, Judge(bench.study, brief, nullptr).furnish(terrain, dice).things}};
    Blueprint bare{terrain};
    forEachCell(terrain.area(), [&](Cell cell) {
        bare.terrain[cell] = brief.locks[cell] != 0 ? brief.ground[cell] : terrain[cell];
    });
    despeckle(bare.terrain, bench.study, brief);
    // What is cut in two is not mended by walling up one half.
    Blueprint closed = bare;
    const bool isInOnePiece = closeGaps(closed, bench.study, brief) <= mostFilledShare;
    if (isInOnePiece)
        bare = std::move(closed);
    despeckle(bare.terrain, bench.study, brief);
    finished.isSound = place(bare, bench, brief, dice) && isInOnePiece;
    finished.repaired = std::move(bare);
    return finished;
}

Attempt attemptFrom(const Layout& terrain, const Bench& bench, const Brief& brief, int generations,
                    Dice& dice) {
    const Finished finished = finish(terrain, bench, brief, dice);
    Attempt attempt{finished.raw};
    if (finished.isSound)
        attempt.first = examine(finished.repaired, bench.study.palette(), bench.surveyor, bench.stop);
    const Weave weave(bench.study.habits().patterns(), brief.look, finished.repaired.terrain);
    const bool isTidy =
        weave.strangeSquares() <= mostStrangeShare * static_cast<double>(terrain.size().cells());
    attempt.last = attempt.first.passes() && isTidy
                       ? attempt.first
                       : evolve(bench, brief, generations / 4, dice, finished.repaired.terrain).last;
    return attempt;
}

} // namespace understudy::levels
