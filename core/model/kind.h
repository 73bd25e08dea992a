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
