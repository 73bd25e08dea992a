#include "learning/levels/brief.h"

#include "core/model/lists.h"
#include "learning/levels/casting.h"

#include <cmath>

namespace understudy::levels {
namespace {

/// 1 at the maker's own difficulty.
double factorAt(int difficulty, double easiest, double hardest) {
    const double above = difficulty - Wish::likeTheMakers;
    return above < 0 ? std::lerp(1.0, easiest, above / (Wish::easiest - Wish::likeTheMakers))
                     : std::lerp(1.0, hardest, above / (Wish::hardest - Wish::likeTheMakers));
}

/// Only several levels of one size show that it matters. A bare room can differ in little else.
Size sizeLike(Size model, const std::vector<Blueprint>& examples, Dice& dice) {
    const auto varied = [&](int side, int Size::*which) {
        const bool isKept = examples.size() > 1 && allOf(examples, [&](const Blueprint& example) {
                                return example.size().*which == side;
                            });
        return isKept ? side : side + (2 * rollBetween(dice, -side / 16, (side + 10) / 16));
    };
    const int width = varied(model.width, &Size::width);
    return {width, varied(model.height, &Size::height)};
}

/// Where a level has something that is more than the middle of a floor. With many levels, it is only the
/// model's.
Raster<std::uint64_t> copiesOf(const Habits& habits, std::size_t model, const Layout& ground) {
    constexpr std::size_t few = 6;
    Raster<std::uint64_t> copies(ground.size());
    for (std::size_t index = 0; index < habits.layouts().size(); ++index) {
        const Layout& layout = habits.layouts()[index];
        if (index != model && habits.layouts().size() > few)
            continue;
        forEachCell(layout.area().sharedWith(ground.area()).grown(-1), [&](Cell cell) {
            const Tile tile = layout[cell];
            if (tile != ground[cell] && tile < 64 &&
                (layout[cell - Cell{1, 0}] != tile || layout[cell + Cell{1, 0}] != tile))
                copies[cell] |= std::uint64_t{1} << tile;
        });
    }
    return copies;
}

/// One that the graph understands, as it does not a level whose ferries are needed.
std::size_t anyModel(const Study& study, Dice& dice) {
    std::vector<std::size_t> models;
    for (std::size_t index = 0; index < study.appraisals().size(); ++index)
        if (study.appraisals()[index].passes())
            models.push_back(index);
    return models.empty() ? dice.roll(study.appraisals().size()) : dice.pick(models);
}

Aims aimsLike(const Study& study, const Appraisal& model, double stretch, int difficulty) {
    Aims aims{.sealed = 1};
    double risks = 0;
    double passed = 0;
    for (const Appraisal& each : study.appraisals()) {
        aims.sealed = std::min(aims.sealed, each.sealed);
        risks += each.risks;
        passed += each.passes() ? 1 : 0;
    }
    if (model.cells > 0) {
        aims.cells = std::max(14.0, model.cells * stretch * factorAt(difficulty, 0.6, 1.3));
        aims.turns = 3;
    }
    aims.risks = risks / std::max(1.0, passed) * stretch * factorAt(difficulty, 0.1, 1.8);
    if (model.pushes > 0)
        aims.pushes = std::max(4.0, model.pushes * stretch * factorAt(difficulty, 0.4, 2.6));
    if (bots::Repertoire(study.rules()).draws)
        aims.cover = 5 * factorAt(difficulty, 0.4, 2.4);
    return aims;
}

} // namespace

double Aims::costOf(const Appraisal& appraisal) const {
    const auto off = [](double aim, int measure) {
        return aim > 0 ? std::abs(measure - aim) / (aim + 2) : 0;
    };
    const double unreached = (25 * std::sqrt(appraisal.missed)) + appraisal.shortBy +
                             (1.5 * appraisal.strays) + (250 * std::max(0.0, appraisal.sealed - sealed));
    const double unlike = (12 * off(cells, appraisal.cells)) + (20 * off(risks, appraisal.risks)) +
                          (25 * off(cover, appraisal.cover)) + (20 * off(pushes, appraisal.pushes));
    return unreached + unlike + (4 * std::max(0.0, turns - appraisal.turns));
}

Brief briefFor(const Study& study, const Wish& wish, Dice& dice) {
    const Habits& habits = study.habits();
    std::size_t example = anyModel(study, dice);
    std::optional<Blueprint> base;
    if (wish.base) {
        base = study.palette().read(*wish.base->board, wish.base->locks);
        if (const auto own = std::ranges::find(habits.examples(), base->terrain, &Blueprint::terrain);
            own != habits.examples().end())
            example = static_cast<std::size_t>(own - habits.examples().begin());
    }
    const Blueprint& model = habits.examples()[example];
    const Size size =
        base ? base->size() : wish.size.value_or(sizeLike(model.size(), habits.examples(), dice));
    const double room = static_cast<double>(size.cells()) / static_cast<double>(model.size().cells());
    const double stretch =
        static_cast<double>(size.width + size.height) / (model.size().width + model.size().height);

    const bool isMirrored = !base && habits.layouts().size() > habits.examples().size() && dice.oneIn(2);
    const std::size_t layout = example + (isMirrored ? habits.examples().size() : 0);

    Brief brief{.ground = habits.groundAt(size),
                .locks = habits.frameAt(size),
                .look = {habits.countsLike(layout, size)},
                .aims = aimsLike(study, study.appraisals()[example], stretch, wish.difficulty)};
    const Scales scales{.room = base ? 1 : room,
                        .dangers = factorAt(wish.difficulty, 0.15, 2.2),
                        .goals = factorAt(wish.difficulty, 0.6, 1.8)};
    brief.cast = base ? base->things : model.things;
    const std::size_t kept = recast(brief.cast, habits, scales, dice);
    if (!base) {
        brief.look.copies = copiesOf(habits, layout, brief.ground);
        return brief;
    }
    brief.seated = kept;
    brief.base = base->terrain;
    forEachCell(brief.locks.area(), [&](Cell cell) {
        if (brief.locks[cell] != 0 || wish.base->locks.valueOr(cell, 0) != 0) {
            brief.locks[cell] = 1;
            brief.ground[cell] = base->terrain[cell];
        }
    });
    return brief;
}

} // namespace understudy::levels
