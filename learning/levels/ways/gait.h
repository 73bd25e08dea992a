#pragma once

#include "learning/levels/habits/palette.h"
#include "learning/levels/ways/quest.h"

namespace understudy::levels {

/// What each tile is underfoot. After the palette's own come those that the quest turns them into.
struct Footings {
    Footings(const Palette& palette, const Quest& quest);

    /// These are by tile.
    std::vector<Pile> piles;
    std::vector<std::uint8_t> isFloor;
    /// It is in the way from every side, and not just from above.
    std::vector<std::uint8_t> blocks;
    /// For the palette's tiles: what each is once all is gathered.
    std::vector<Tile> opened;
};

/// A level as it is to one who crosses it, without the things that move.
struct Land {
    Layout terrain;
    /// Where something harmful stays put.
    Mask barred;
};

/// One move, to a cell that the traveller's corner can then be in.
struct Link {
    Cell to;
    /// It takes an action, such as digging, to open that cell.
    bool opens = false;
    /// How many cells of it are over a drop that is deadly.
    std::uint8_t risk = 0;
};

struct Links {
    std::vector<Link> links;
    /// For each cell that the traveller's corner only passes through, the least `mover` that has done so.
    Raster<std::uint32_t> passers;
    std::uint32_t mover = 0;
};

/// How a traveller gets about. It remembers what it has probed, so each thread needs its own.
class Gait {
public:
    enum class Sort : std::uint8_t {
        /// Hops on the grid, as trying each key among the same eight neighbours shows.
        Steps,
        /// Walks on floors, and flies along the arcs that trying the keys on a ledge shows.
        Leaps,
        /// Goes wherever it fits, but never up.
        Rolls,
        /// Goes wherever it fits.
        Roams
    };

    virtual ~Gait() = default;

    /// The other two are about the land that this was last given.
    virtual void prepare(const Land&) {}
    /// Adds to `found`.
    virtual void listLinks(Cell from, const Land& land, Links& found) = 0;
    /// Whether a traveller could stay there, so that it is a waste if none can come.
    virtual bool isPlace(Cell cell, const Land& land) = 0;
};

/// Those that might describe the quest's traveller, the likeliest first.
std::vector<Gait::Sort> gaitsFor(const Quest& quest, const Rulebook& rules);

/// The footings must outlive it.
std::unique_ptr<Gait> gaitOf(Gait::Sort sort, const Rulebook& rules, const Quest& quest,
                             const Footings& footings);

/// Whether there is room for it. The board's edges are walls.
inline bool fitsAt(Area traveller, const Land& land, const Footings& footings) {
    if (!land.terrain.area().contains(traveller))
        return false;
    for (Cell cell = traveller.at; cell.y < traveller.bottom(); ++cell.y)
        for (cell.x = traveller.at.x; cell.x < traveller.right(); ++cell.x)
            if (footings.blocks[land.terrain[cell]] != 0 || land.barred[cell] != 0)
                return false;
    return true;
}

} // namespace understudy::levels
