#pragma once

#include "core/model/curve.h"
#include "core/model/ending.h"
#include "core/model/kind.h"
#include "core/model/shared.h"

#include <variant>

namespace understudy {

/// Whom an action applies to.
struct Role {
    /// One is any one of the group, by chance, and the same one throughout an outcome.
    enum class Who : std::uint8_t { Game, Mover, Other, Added, Neighbour, All, One };

    Who who = Who::Game;
    /// For Added, Neighbour, All and One.
    Group group;
    /// For Neighbour: where it is, from the mover.
    Cell offset;
    /// For Added: which of the outcome's spawns made it, from 0.
    int spawn = 0;
    /// For Neighbour, in an event with no mover: whose neighbour it is.
    Group anchor;
    /// For Neighbour: the offset is for one that faces right, and turns with it.
    bool turns = false;

    friend bool operator==(const Role&, const Role&) = default;
};

/// A direction, most general first: from the event, from the object's own course, or fixed.
struct Way {
    enum class From : std::uint8_t {
        Bounce,
        Mover,
        Onward,
        Reverse,
        TurnRight,
        TurnLeft,
        OpenSide,
        FlipAcross,
        FlipUpDown,
        /// Off what it hit, and the more to one side the further from the middle of that it was.
        Steered,
        Fixed
    };

    From from = From::Fixed;
    /// For Fixed.
    Cell direction;
    /// Off the grid: degrees further clockwise.
    int slant = 0;

    friend bool operator==(const Way&, const Way&) = default;
};

/// A cell, most general first: `offset` from something.
struct Place {
    enum class From : std::uint8_t {
        RoundTheEdge,
        FarSide,
        Home,
        /// Where the other of a contact's two was.
        Partner,
        /// The next thing of the same kind as the partner.
        Twin,
        /// The empty cell that a pattern is about.
        Here,
        /// These three pick a free cell by chance. The row or column is the offset's.
        Anywhere,
        InRow,
        InColumn,
        /// As Self, with an offset that turns with the facing. From a thing off the grid, it goes from the
        /// middle of one to the middle of the other.
        Ahead,
        Self,
        Thing,
        Board
    };

    From from = From::Board;
    Cell offset;
    /// For Thing: the nearest of this kind.
    KindId kind{};
    /// Less than a cell more than `offset`, for what is off the grid.
    Point fine;

    friend bool operator==(const Place&, const Place&) = default;
};

using Value = std::variant<int, Way, Place, Shared<Path>, KindId, CounterId, Winner, Role,
                           Shared<std::string>, Shared<Curve>>;

struct Verb;

/// One thing that a rule does. `values` has one entry for each of the verb's parameters.
struct Action {
    const Verb* verb = nullptr;
    Role role;
    std::vector<Value> values;

    friend bool operator==(const Action&, const Action&) = default;
};

} // namespace understudy
