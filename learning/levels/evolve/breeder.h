#pragma once

#include "learning/levels/evolve/feature.h"
#include "learning/levels/evolve/judge.h"
#include "learning/levels/habits/weave.h"

namespace understudy::levels {

/// One level of a population.
struct Design {
    /// Painted in order, over the ground that the population shares.
    std::vector<Feature> features;
    /// What they come to.
    Weave weave;
    /// It is empty, and there is no opinion, until the population is furnished.
    Furnishing furnishing;
    Opinion opinion;

    double cost() const;
    Blueprint blueprint() const { return {weave.layout(), furnishing.things}; }
};

/// The operators that make one design from others. Each leaves its result fully judged.
class Breeder {
public:
    /// All must outlive it.
    Breeder(const Study& study, const Brief& brief, Judge& judge, Dice& dice);

    /// With the features of that terrain.
    Design designOf(const Layout& terrain);
    /// From now on designs have things, and are judged by the graph.
    void furnish(std::vector<Design>& population);
    void rejudge(Design& design);

    /// Tries so many small changes, and keeps each unless it costs much more than `heat`.
    void mutate(Design& design, int changes, double heat);
    /// What the first has on one side of a line, and the second on the other.
    Design crossed(const Design& first, const Design& second);
    /// Drops some features: all that are painted over, and of a few more, those that it is no worse without.
    void simplify(Design& design, double heat);
    /// Tries so many new places for its things, and leaves the terrain alone.
    void rearrange(Design& design, int changes, double heat);
    /// Makes part of the ground the oldest features, which all of them share. Gives how many.
    std::size_t bake(std::vector<Design>& population);

private:
    void repaint(Design& design, Area area);
    bool isKept(Design& design, Area changed, double before, double heat);
    void changeTerrain(Design& design, double heat);
    void replaceFeature(Design& design, std::size_t index, const std::optional<Feature>& feature,
                        double heat);
    void moveThing(Design& design, double heat);
    Cell cellToChange(const Design& design);
    double toleranceAt(double heat);

    const Habits& habits_;
    const Brief& brief_;
    Judge& judge_;
    Dice& dice_;
    Layout ground_;
    /// Where features show: the whole board, or the half that the other mirrors.
    Area easel_;
    Layout scratch_;
    bool isFurnished_ = false;
};

} // namespace understudy::levels
