#include "learning/levels/repair.h"

#include "core/model/lists.h"
#include "learning/levels/habits/weave.h"

namespace understudy::levels {
namespace {

Size playerSizeIn(const Palette& palette) {
    const std::vector<KindId> players = bots::Repertoire(palette.rules()).players;
    return players.empty() ? Size{} : palette.rules().kind(players.front()).size;
}

/// The places for the player's corner that can be come to from that one, which are marked as seen.
std::vector<Cell> hollowAt(Cell first, const Mask& fits, Mask& isSeen) {
    std::vector<Cell> cells{first};
    isSeen[first] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next)
        for (const Cell way : fourWays)
            if (const Cell cell = cells[next] + way;
                fits.valueOr(cell, 0) != 0 && std::exchange(isSeen[cell], 1) == 0)
                cells.push_back(cell);
    return cells;
}

/// The cells that the player could cover, in the largest hollow and in those that have things in them.
Mask usedCellsOf(const Blueprint& blueprint, const Palette& palette) {
    const Layout& terrain = blueprint.terrain;
    const Size player = playerSizeIn(palette);
    Mask fits(terrain.size());
    forEachCell(terrain.area(), [&](Cell corner) {
        bool isFree = terrain.area().contains({corner, player});
        forEachCell(Area{corner, player}.sharedWith(terrain.area()),
                    [&](Cell cell) { isFree = isFree && !palette.isWall(terrain[cell]); });
        fits[corner] = isFree ? 1 : 0;
    });
    Mask isUsed(terrain.size());
    const auto use = [&](Area area) {
        forEachCell(area.sharedWith(terrain.area()), [&](Cell cell) { isUsed[cell] = 1; });
    };
    blueprint.forEachThing([&](KindId, Area area) { use(area); });

    std::vector<std::vector<Cell>> hollows;
    Mask isSeen(terrain.size());
    forEachCell(terrain.area(), [&](Cell cell) {
        if (fits[cell] != 0 && isSeen[cell] == 0)
            hollows.push_back(hollowAt(cell, fits, isSeen));
    });
    std::ranges::stable_sort(hollows, std::greater{}, &std::vector<Cell>::size);
    for (const std::vector<Cell>& hollow : hollows)
        if (&hollow == &hollows.front() || anyOf(hollow, [&](Cell cell) { return isUsed[cell] != 0; }))
            for (const Cell corner : hollow)
                use({corner, player});
    return isUsed;
}

double unusedShareOf(const Blueprint& blueprint, const Palette& palette) {
    const Mask isUsed = usedCellsOf(blueprint, palette);
    double unused = 0;
    forEachCell(isUsed.area(), [&](Cell cell) {
        unused += isUsed[cell] == 0 && !palette.isWall(blueprint.terrain[cell]) ? 1 : 0;
    });
    return unused / static_cast<double>(isUsed.size().cells());
}

} // namespace

double closeGaps(Blueprint& blueprint, const Study& study, const Brief& brief) {
    constexpr double mostByAccident = 0.02;
    const Palette& palette = study.palette();
    const std::optional<Tile> wall = study.habits().wall();
    const auto hasSome = [&](const Blueprint& example) {
        return unusedShareOf(example, palette) > mostByAccident;
    };
    if (!wall || allOf(study.habits().examples(), hasSome))
        return 0;
    const Mask isUsed = usedCellsOf(blueprint, palette);
    double filled = 0;
    forEachCell(isUsed.area(), [&](Cell cell) {
        if (isUsed[cell] == 0 && brief.locks[cell] == 0 && !palette.isWall(blueprint.terrain[cell])) {
            blueprint.terrain[cell] = *wall;
            filled += 1;
        }
    });
    return filled / static_cast<double>(isUsed.size().cells());
}

void despeckle(Layout& terrain, const Study& study, const Brief& brief) {
    Weave weave(study.habits().patterns(), brief.look, terrain);
    for (int before = std::numeric_limits<int>::max(); weave.strangeSquares() < before;) {
        before = weave.strangeSquares();
        forEachCell(terrain.area(), [&](Cell cell) {
            for (const Cell way : fourWays) {
                const int strange = weave.strangeSquares();
                if (brief.locks[cell] == 0 && terrain.has(cell + way))
                    weave.set(cell, weave.layout()[cell + way]);
                if (weave.recount() && weave.strangeSquares() < strange)
                    weave.keep();
                else
                    weave.undo();
            }
        });
    }
    terrain = weave.layout();
}

} // namespace understudy::levels
