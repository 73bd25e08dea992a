#pragma once

#include "learning/playtest/challenge.h"

namespace understudy::bots::puzzle {

/// A world at rest, taken apart so that the player can be put down anywhere in it.
struct Position {
    /// Without the walker.
    World world;
    /// The player, if that is one thing of one cell and stands idle.
    std::optional<Thing> walker;
    /// The other idle things of loose kinds. They are in `world` too.
    std::vector<Thing> things;
};

/// The part of a level that never changes.
class Stage {
public:
    /// A cell's number, in reading order.
    using Square = std::uint16_t;

    /// The challenge must be turn-based, and outlive it.
    explicit Stage(const Challenge& challenge);

    const Rulebook& rules() const { return challenge_.rules(); }
    /// The level once its start has played out, and the ticks that this takes.
    const World& opening() const { return opening_; }
    int openingTicks() const { return openingTicks_; }
    /// The same with no loose things, to try things out on.
    const World& bare() const { return bare_; }

    std::size_t squares() const { return open_.size(); }
    bool has(Cell cell) const { return area_.contains({cell, {}}); }
    Square squareOf(Cell cell) const { return static_cast<Square>((cell.y * area_.size.width) + cell.x); }
    Cell cellOf(Square square) const { return {square % area_.size.width, square / area_.size.width}; }
    /// Whether it is on the board, and nothing solid is there for good.
    bool isOpen(Cell cell) const { return has(cell) && open_[squareOf(cell)]; }

    const std::vector<Key>& keys() const { return challenge_.repertoire().keys; }
    /// By its index among `keys`.
    const Input& tapOf(std::size_t key) const { return taps_[key]; }

    /// Lists the things of a position's whole world, and lifts the walker out of it.
    void takeApart(Position& position) const;
    /// Tells positions apart, but for where the walker is.
    std::uint64_t keyOf(const Position& position) const;
    /// Whether any rule reads the way that it faces.
    bool heedsFacing(const Thing& thing) const;

private:
    void list(Position& position) const;

    const Challenge& challenge_;
    std::vector<KindId> loose_;
    Area area_;
    World opening_;
    int openingTicks_;
    World bare_;
    std::vector<bool> open_;
    std::vector<Input> taps_;
};

/// Adds a thing that stands idle. It is left awake, since it is about to be stirred.
inline void putDown(World& world, const Thing& thing) { world.awake.push_back({thing, {}}); }

/// Takes an idle thing out of the world without any rule noticing.
void lift(World& world, const Thing& thing);

} // namespace understudy::bots::puzzle
