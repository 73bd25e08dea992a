#include "learning/levels/habits/patterns.h"

#include "core/engine/hash.h"

#include <cmath>

namespace understudy::levels {
namespace {

constexpr int bands = 6;
constexpr int zonesDown = 3;
constexpr int mostZonesAcross = 12;
constexpr Patterns::Bin firstZone = 3;
constexpr Patterns::Bin firstBand = firstZone + (zonesDown * mostZonesAcross);

int zonesAcross(Size size) { return std::clamp(zonesDown * size.width / size.height, 2, mostZonesAcross); }

Patterns::Bin zoneOf(Cell cell, Size size, int across) {
    const int zone = (cell.y * zonesDown / size.height * mostZonesAcross) + (cell.x * across / size.width);
    return firstZone + static_cast<Patterns::Bin>(zone);
}

/// How many spots of a line of `wanted` cells one of `length` stands for. Those at the ends stay as they are.
float stretchAt(int spot, int length, int wanted) {
    constexpr int end = 2;
    if (length <= 2 * end || wanted <= 2 * end)
        return static_cast<float>(wanted) / static_cast<float>(length);
    if (spot < end || spot >= length - end)
        return 1;
    return static_cast<float>(wanted - (2 * end)) / static_cast<float>(length - (2 * end));
}

/// By Good and Turing, the chance that the next square is a new one is the share that were seen just once.
template <typename Known> float surpriseOf(const Known& known, const std::vector<int>& seen) {
    float all = 2;
    float once = 1;
    for (const auto& [square, bin] : known) {
        all += static_cast<float>(seen[bin]);
        once += seen[bin] == 1 ? 1.0F : 0.0F;
    }
    return std::clamp(std::log(all / once), 0.5F, 5.0F);
}

} // namespace

std::size_t Patterns::Scramble::operator()(std::uint64_t key) const { return scramble(key); }

Patterns::Patterns(const Palette& palette, std::span<const Layout> layouts)
    : palette_(palette), bins_(firstBand + static_cast<Bin>(palette.tiles() * bands)) {
    std::vector<int> seen(bins_);
    const auto note = [&](Known& known, std::uint64_t square) {
        const auto [entry, isNew] = known.try_emplace(square, bins_);
        if (isNew)
            seen.resize(++bins_);
        ++seen[entry->second];
    };
    for (const Layout& layout : layouts)
        forEachCell(spotsOf(layout.size()), [&](Cell spot) {
            const Squares squares = squaresAt(layout, spot);
            note(byTiles_, squares.tiles);
            if (layout.has(spot))
                note(byGrains_, squares.grains);
        });
    weights_.assign(bins_, 1);
    weights_[strangeTiles] = surpriseOf(byTiles_, seen);
    const float surprise = surpriseOf(byGrains_, seen);
    const float trust = std::clamp((surprise - 1.5F) / 2, 0.1F, 1.0F);
    weights_[strangeGrains] = 0.6F * surprise * trust;
    for (const auto& [square, bin] : byGrains_)
        weights_[bin] = trust;
}

Patterns::Squares Patterns::squaresAt(const Layout& layout, Cell spot) const {
    Squares squares;
    const Grain middle = palette_.grainOf(layout.valueOr(spot, Palette::outsideTile));
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) {
            const Tile tile = layout.valueOr(spot + Cell{x, y}, Palette::outsideTile);
            const Grain grain = palette_.grainOf(tile);
            squares.grains = (squares.grains << 7U) | grain;
            if (x > 0 || y > 0)
                continue;
            squares.tiles = (squares.tiles << 16U) | tile;
            squares.hasOutline = squares.hasOutline || (grain != middle && tile != Palette::outsideTile);
        }
    return squares;
}

Patterns::Bins Patterns::binsAt(const Layout& layout, Cell spot) const {
    const auto binIn = [](const Known& known, std::uint64_t square, Bin strange) {
        const auto entry = known.find(square);
        return entry == known.end() ? strange : entry->second;
    };
    const Squares squares = squaresAt(layout, spot);
    Bins bins{binIn(byTiles_, squares.tiles, strangeTiles), noBin, noBin, noBin};
    if (!layout.has(spot))
        return bins;
    const Size size = layout.size();
    bins[1] = binIn(byGrains_, squares.grains, strangeGrains);
    bins[2] = firstBand + static_cast<Bin>((layout[spot] * bands) + (spot.y * bands / size.height));
    bins[3] = squares.hasOutline ? zoneOf(spot, size, zonesAcross(size)) : noBin;
    return bins;
}

std::vector<float> Patterns::countsOf(const Layout& layout, Size size,
                                      std::span<const float> emphasis) const {
    std::vector<float> counts(bins_);
    const Size own = layout.size();
    forEachCell(spotsOf(own), [&](Cell spot) {
        Bins bins = binsAt(layout, spot);
        bins[3] = bins[3] == noBin ? noBin : zoneOf(spot, own, zonesAcross(size));
        const float times =
            stretchAt(spot.x, own.width, size.width) * stretchAt(spot.y, own.height, size.height);
        const float stress = spot.x < std::ssize(emphasis) ? emphasis.begin()[spot.x] : 1;
        for (const Bin bin : bins)
            counts[bin] += bin == bins[3] ? times : times * stress;
    });
    return counts;
}

} // namespace understudy::levels
