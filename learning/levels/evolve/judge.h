#pragma once

#include "learning/levels/brief.h"

namespace understudy::levels {

/// The things of a level, with what their places cost.
struct Furnishing {
    std::vector<Cluster> things;
    /// By thing.
    std::vector<float> seats;
    double crowding = 0;

    double cost() const;
    /// Whether each is somewhere that it can be.
    bool fits() const;
};

/// What a level comes to as a whole, and not square by square.
struct Opinion {
    double cost = 0;
    /// The graph sees a way to win, or there is no graph.
    bool passes = true;
    /// A cell that wants attention, if any does.
    std::optional<Cell> trouble;
};

/// Scores levels against a brief, without playing them, and remembers where playing them has gone wrong.
class Judge {
public:
    /// All must outlive it. With no surveyor it takes every level to be passable.
    Judge(const Study& study, const Brief& brief, Surveyor* surveyor);

    /// Sets the cast down where the maker would.
    Furnishing furnish(const Layout& terrain, Dice& dice) const;
    Furnishing priced(std::vector<Cluster> things, const Layout& terrain) const;
    /// Moves one thing, to the best place in so many columns. A locked one stays.
    void reseat(Furnishing& furnishing, std::size_t index, const Layout& terrain, int columns,
                Dice& dice) const;
    /// After the terrain has changed there: moves the things that it has left worse off.
    void settle(Furnishing& furnishing, Area changed, const Layout& terrain, Dice& dice) const;

    Opinion opinionOf(const Layout& terrain, const std::vector<Cluster>& things, Dice& dice);
    /// From now on, a level costs more for being like this one round that cell.
    void blame(const Blueprint& blueprint, Cell cell);

private:
    struct Grudge {
        Area area;
        Blueprint blueprint;
    };

    double samenessOf(const Layout& terrain) const;
    static double costOf(const Grudge& grudge, const Layout& terrain, const std::vector<Cluster>& things);

    const Seating& seating_;
    const Brief& brief_;
    Surveyor* surveyor_;
    std::vector<Grudge> grudges_;
};

} // namespace understudy::levels
