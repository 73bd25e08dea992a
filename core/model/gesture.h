#pragma once

#include "core/model/ending.h"
#include "core/model/geometry.h"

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
    friend bool operator==(Put, Put) = default;
};

struct Delete {
    ObjectId object{};
    friend bool operator==(Delete, Delete) = default;
};

struct Add {
    KindId kind{};
    Cell at;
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

} // namespace gesture

using Gesture = std::variant<gesture::Drag, gesture::Put, gesture::Delete, gesture::Add, gesture::Change,
                             gesture::Count, gesture::Win, gesture::Lose>;

/// All that the maker shows for one question.
struct Answer {
    std::vector<Gesture> gestures;
    /// "Done, and keep going": each object's last drag repeats.
    bool repeat = false;
    /// For a contact: the same goes for anything else that it meets, but the player.
    bool widen = false;

    friend bool operator==(const Answer&, const Answer&) = default;
};

} // namespace understudy
