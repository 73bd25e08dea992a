#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <map>

namespace understudy {

/// One of a game's levels, while an edit is made to it. Here a larger thing is in its top-left cell alone, so
/// that it can be taken away or set down without looking along its row.
class LevelDraft {
public:
    /// The game's legend gains what the draft needs.
    LevelDraft(Game& game, std::size_t level);

    const Board& board() const { return board_; }
    Area areaOf(Placement thing) const { return {thing.at, game_.kind(thing.piece.kind).size}; }
    /// Those that overlap the area, in reading order and lowest first in a cell.
    std::vector<Placement> thingsIn(Area area) const;

    /// What is taken away to make room. A thing never overlaps another of its kind.
    enum class Clearing : std::uint8_t { OwnKind, OwnLayer };
    /// It must lie on the board. Ground goes under all else, and anything else on top.
    void place(Placement thing, Clearing clearing);
    void remove(Placement thing);
    /// Starts again from an empty board of this size.
    void clear(Size size);

    /// A level whose things are as they were may keep its old spelling.
    enum class Unchanged : std::uint8_t { Keep, Replace };
    /// Puts the draft in the level's place.
    Result<> finish(Unchanged unchanged = Unchanged::Keep);

private:
    std::uint16_t indexOf(const Pile& pile);
    void keepOnlyCorners();

    Game& game_;
    std::size_t level_;
    Board board_;
    std::size_t symbolsAtStart_;
    /// As it was once it had only corners.
    Board start_;
    /// No thing on the board is larger.
    Size largest_;
    /// For a stack and a change to it, the stack that results.
    std::map<std::tuple<std::uint16_t, KindId, int, int>, std::uint16_t> placed_;
    std::map<std::pair<std::uint16_t, KindId>, std::uint16_t> removed_;
    bool overfull_ = false;
};

} // namespace understudy
