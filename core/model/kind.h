#pragma once

#include "core/model/geometry.h"
#include "core/model/ids.h"
#include "core/model/media.h"
#include "core/model/shared.h"

#include <optional>
#include <string>

namespace understudy {

constexpr int ticksPerSecond = 60;
constexpr int milliCellsPerCell = 1000;

enum class Motion : std::uint8_t { Grid, Free, Physical };

/// What a thing off the grid collides as. A cart is a box on two wheels, so it rolls.
enum class Shape : std::uint8_t { Box, Round, Cart };

/// What a physical kind is like, each in percent.
struct Stuff {
    /// At 0 it floats. Up to 100 it falls faster; beyond that it is only harder to push.
    int weight = 100;
    /// How much of its speed it has left when it comes off something.
    int bounce = 0;
    int grip = 50;

    friend bool operator==(Stuff, Stuff) = default;
};

struct Kind {
    std::string name;
    /// The name of a built-in picture. Without one, or with an unknown one, it is a plain coloured shape.
    std::string picture;
    Size size;
    int milliCellsPerSecond = 6 * milliCellsPerCell;
    bool solid = false;
    /// Touching it never asks a question.
    bool backdrop = false;
    /// Not drawn in play, and faint while teaching.
    bool hidden = false;
    /// The picture, drawn facing right, turns with the object.
    bool turns = false;
    std::optional<FamilyId> family;
    /// A picture of the maker's own, in place of a built-in one.
    Shared<Artwork> artwork;
    /// It is on no level and in no rule, and is kept only for the demonstrations that were shown beside it.
    bool deleted = false;

    Motion motion = Motion::Grid;
    Shape shape = Shape::Box;
    /// Off the grid: the thousandths of a cell by which it is narrower and lower than `size`. It is in
    /// the middle of its cells, and at least a tenth of a cell each way.
    Cell trim;
    Stuff stuff;
    /// A body can fall over, and roll. A cart always can.
    bool tumbles = false;
    /// If solid, it is in the way of what is off the grid only from above.
    bool oneWay = false;
    /// Those that a level places do not start until the camera's subject, or else the player, is near.
    bool waits = false;

    bool falls() const { return motion == Motion::Physical && stuff.weight > 0; }
    bool isTurnedByPhysics() const { return motion == Motion::Physical && (tumbles || shape == Shape::Cart); }

    bool isWords() const { return artwork && artwork->form == Artwork::Form::Words; }

    /// A cell with only this in it counts as empty.
    bool isGround() const { return backdrop && !solid; }

    friend bool operator==(const Kind&, const Kind&) = default;
};

/// The kinds that a rule speaks of.
struct Group {
    enum class Scope : std::uint8_t { None, Anything, Family, Kind };

    Scope scope = Scope::None;
    std::uint16_t number = 0;

    static constexpr Group of(KindId kind) { return {Scope::Kind, static_cast<std::uint16_t>(kind)}; }
    static constexpr Group of(FamilyId family) { return {Scope::Family, static_cast<std::uint16_t>(family)}; }
    /// Anything that it meets, but the player and backdrops.
    static constexpr Group anything() { return {Scope::Anything, 0}; }

    constexpr KindId kind() const { return KindId{number}; }
    constexpr FamilyId family() const { return FamilyId{number}; }

    friend constexpr bool operator==(Group, Group) = default;
};

/// The game has one of each, and so does every object.
struct Counter {
    enum class Shown : std::uint8_t { IfUsed, Always, Never };

    std::string name;
    int start = 0;
    /// Whether the player sees the game's count.
    Shown shown = Shown::IfUsed;
    /// The game's count goes on from one level to the next, and does not start again.
    bool carries = false;

    friend bool operator==(const Counter&, const Counter&) = default;
};

} // namespace understudy
