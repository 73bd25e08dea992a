#pragma once

#include "core/model/ending.h"
#include "core/model/geometry.h"

#include <string>
#include <variant>

namespace understudy {

/// Positions are an object's top-left corner, in cells.
namespace gesture {

/// The path starts where the object is, and may be as wobbly as a hand. One that never leaves its
/// cell, such as a single point, shows a stop.
struct Drag {
    ObjectId object{};
    std::vector<Spot> path;
    friend bool operator==(const Drag&, const Drag&) = default;
};

struct Put {
    ObjectId object{};
    Cell at;
    /// From `at` to exactly where, for a thing off the grid.
    Point fine;
    friend bool operator==(Put, Put) = default;
};

struct Delete {
    ObjectId object{};
    friend bool operator==(Delete, Delete) = default;
};

struct Add {
    KindId kind{};
    Cell at;
    /// As for Put.
    Point fine;
    friend bool operator==(Add, Add) = default;
};

struct Change {
    ObjectId object{};
    KindId kind{};
    friend bool operator==(Change, Change) = default;
};

struct Count {
    enum class Mode : std::uint8_t { By, To };

    CounterId counter{};
    Mode mode = Mode::By;
    int amount = 0;
    /// None for a counter of the game's.
    ObjectId object{};
    friend bool operator==(Count, Count) = default;
};

struct Win {
    Winner winner;
    friend bool operator==(Win, Win) = default;
};

struct Lose {
    friend bool operator==(Lose, Lose) = default;
};

/// Rotates it on the spot.
struct Turn {
    ObjectId object{};
    Cell facing;
    /// Degrees further clockwise, for a thing off the grid.
    int slant = 0;

    friend bool operator==(Turn, Turn) = default;
};

/// Faster or, below 0, Slower.
struct Pace {
    static constexpr int oneClick = 10;

    ObjectId object{};
    int percent = oneClick;

    friend bool operator==(Pace, Pace) = default;
};

/// From now on the object goes with `to`: riding on it, or trailing behind. With none, it follows the
/// pointer.
struct Attach {
    ObjectId object{};
    ObjectId to{};

    friend bool operator==(Attach, Attach) = default;
};

/// The chip "all of these": what is shown for this object goes for every one of its kind or family.
struct All {
    ObjectId object{};

    friend bool operator==(All, All) = default;
};

/// The dice chip: what is shown for this object is partly left to chance.
struct Dice {
    enum class How : std::uint8_t {
        /// These three are for an object that has been put or added.
        Anywhere,
        InRow,
        InColumn,
        /// Any one of its kind or, if it has been added, beside any one of what it is next to.
        AnyOne,
        Sometimes
    };

    /// None, with Sometimes, for the whole answer.
    ObjectId object{};
    How how = How::Anywhere;

    friend bool operator==(Dice, Dice) = default;
};

/// Plays one of the game's own sounds, or a built-in effect.
struct Sound {
    std::string name;

    friend bool operator==(const Sound&, const Sound&) = default;
};

/// Shows a line of plain text.
struct Message {
    std::string text;

    friend bool operator==(const Message&, const Message&) = default;
};

} // namespace gesture

using Gesture = std::variant<gesture::Drag, gesture::Put, gesture::Delete, gesture::Add, gesture::Change,
                             gesture::Count, gesture::Win, gesture::Lose, gesture::Turn, gesture::Pace,
                             gesture::Attach, gesture::All, gesture::Dice, gesture::Sound, gesture::Message>;

/// How an answer stands to earlier ones that it disagrees with.
enum class Stance : std::uint8_t {
    /// It is for moments like this one. The learner works out what sets them apart.
    Here,
    /// A change of mind: it overrules them.
    Always,
    /// Either happens, at random.
    Either
};

/// All that the maker shows for one question.
struct Answer {
    std::vector<Gesture> gestures;
    /// "Done, and keep going": each object's last drag repeats.
    bool repeat = false;
    /// For a contact: the same goes for anything else that it meets, but the player.
    bool widen = false;
    Stance stance = Stance::Here;

    friend bool operator==(const Answer&, const Answer&) = default;
};

} // namespace understudy
