#include "learning/levels/evolve/evolution.h"

#include "learning/levels/evolve/population.h"
#include "learning/levels/repair.h"

#include <cmath>

namespace understudy::levels {
namespace {

constexpr int examinations = 6;
/// Shares of the generations.
constexpr double furnishedAt = 0.45;
constexpr double examinedFrom = 0.75;
constexpr double firstHeat = 3;
constexpr double lastHeat = 0.2;

int changesFor(Size size) { return std::clamp(static_cast<int>(size.cells() / 4), 30, 300); }

/// A shortcut is mended by moving where it starts.
Cell culpritIn(const Examination& examination, const Blueprint& blueprint, const Palette& palette) {
    Cell culprit = examination.trial.sticking;
    if (examination.isWon())
        blueprint.forEachThing(
            [&](KindId kind, Area area) { culprit = palette.partOf(kind).isPlayer ? area.at : culprit; });
    return culprit;
}

} // namespace

Attempt evolve(const Bench& bench, const Brief& brief, int generations, Dice& dice,
               const std::optional<Layout>& start) {
    Judge judge(bench.study, brief, bench.surveyor);
    Breeder breeder(bench.study, brief, judge, dice);
    Population population(breeder, dice, breeder.designOf(start.value_or(brief.base.value_or(brief.ground))),
                          changesFor(brief.size()));
    // What is nearly right already needs no melting down.
    const double begunAt = start || brief.base ? furnishedAt : 0;
    int generation = 0;
    const auto breedUntil = [&](double share) {
        for (; generation < share * generations && !bench.stop.stop_requested(); ++generation) {
            const double cooled =
                std::lerp(begunAt, 1.0, std::min(1.0, generation / (examinedFrom * generations)));
            population.breed(firstHeat * std::pow(lastHeat / firstHeat, cooled));
        }
    };
    breedUntil(furnishedAt - begunAt);
    population.furnish();

    Attempt attempt;
    for (int round = 0; round < examinations && !attempt.last.passes(); ++round) {
        breedUntil(std::lerp(examinedFrom, 1.0, round / (examinations - 1.0)));
        const Design& best = population.best();
        Blueprint blueprint = best.blueprint();
        if (round == 0)
            attempt.raw = blueprint;
        if (!best.opinion.passes || !best.furnishing.fits() || bench.stop.stop_requested())
            continue;
        closeGaps(blueprint, bench.study, brief);
        attempt.last = examine(blueprint, bench.study.palette(), bench.surveyor, bench.stop);
        if (round == 0)
            attempt.first = attempt.last;
        judge.blame(best.blueprint(), culpritIn(attempt.last, blueprint, bench.study.palette()));
        population.rejudge();
    }
    return attempt;
}

} // namespace understudy::levels
