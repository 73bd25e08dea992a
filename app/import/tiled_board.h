#pragma once

#include "app/import/level_builder.h"
#include "app/import/tiled_tilesets.h"

namespace understudy {

/// Gathers a map's tiles and objects, lowest first, into one level that is large enough for them all.
class TiledBoard {
public:
    /// An infinite map has no `area` of its own.
    TiledBoard(LevelBuilder& builder, std::optional<Area> area) : builder_(builder), area_(area) {}

    /// The symbol for a tile or an object. It means the game's kind that an earlier import made of it, or
    /// that has the name its maker gave it; failing those, a new kind.
    std::uint16_t symbolOf(const TiledKind& found, const QString& place);
    /// `flags` are the top bits of a tile's number.
    void put(std::uint16_t symbol, std::uint32_t flags, Cell at, const QString& place);
    void finish();

private:
    struct Put {
        Cell at;
        std::uint16_t symbol = 0;
        /// An index into the facings that flags can give.
        std::uint8_t turn = 0;
    };

    std::optional<Pile> meaningOf(const TiledKind& found, const std::string& text) const;
    /// Whether an object is spread over its area, as one is that stands for the game's walls or its water.
    bool isBuiltOfCells(std::uint16_t symbol) const;
    std::uint16_t stackedOn(std::uint16_t below, Put put);

    LevelBuilder& builder_;
    std::optional<Area> area_;
    /// One for each symbol, as it was found.
    std::vector<Kind> kinds_;
    std::vector<Put> puts_;
    std::unordered_map<std::uint64_t, std::uint16_t> stacks_;
    bool hasOddFlips_ = false;
};

} // namespace understudy
