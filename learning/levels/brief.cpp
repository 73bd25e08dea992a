#include "learning/levels/brief.h"

#include "core/model/lists.h"
#include "learning/levels/casting.h"

#include <cmath>

namespace understudy::levels {
namespace {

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

/// A plainer one for an easier level.
std::size_t anyModel(const Study& study, int difficulty, Dice& dice) {
    const std::vector<std::size_t>& models = study.models();
    const double place = ((difficulty - 0.5) / Wish::hardest) + (0.8 * (dice.fraction() - 0.4));
    return models[static_cast<std::size_t>(std::clamp(place, 0.0, 0.999) *
                                           static_cast<double>(models.size()))];
}

} // namespace

Brief briefFor(const Study& study, const Wish& wish, Dice& dice) {
    const Habits& habits = study.habits();
    std::size_t example = anyModel(study, wish.difficulty, dice);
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

    const bool isMirrored = !base && habits.layouts().size() > habits.examples().size() && dice.oneIn(2);
    const std::size_t layout = example + (isMirrored ? habits.examples().size() : 0);

    Brief brief{.ground = habits.groundAt(size),
                .locks = habits.frameAt(size),
                .look = {habits.countsLike(layout, size, dice)},
                .aims = aimsFor(study, size, wish.difficulty)};
    const Scales scales{.size = base ? std::nullopt : std::optional(size),
                        .dangers = factorAt(wish.difficulty, 0.15, 2.2),
                        .goals = factorAt(wish.difficulty, 0.5, 2)};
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
