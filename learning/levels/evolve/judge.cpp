#include "learning/levels/evolve/judge.h"

#include "core/model/lists.h"

#include <numeric>

namespace understudy::levels {

double Furnishing::cost() const { return std::accumulate(seats.begin(), seats.end(), crowding); }

bool Furnishing::fits() const {
    return allOf(seats, [](float seat) { return seat < Seating::misfit; });
}

Judge::Judge(const Study& study, const Brief& brief, Surveyor* surveyor)
    : seating_(study.habits().seating()), brief_(brief), surveyor_(surveyor) {}

Furnishing Judge::furnish(const Layout& terrain, Dice& dice) const {
    constexpr int columns = 16;
    std::vector<Cluster> things;
    things.reserve(brief_.cast.size());
    for (const Cluster& cluster : brief_.cast) {
        things.push_back(cluster);
        if (things.size() > brief_.seated)
            seating_.seat(things.size() - 1, things, terrain, brief_.locks, columns, dice);
    }
    return priced(std::move(things), terrain);
}

Furnishing Judge::priced(std::vector<Cluster> things, const Layout& terrain) const {
    Furnishing furnishing{std::move(things)};
    for (std::size_t index = 0; index < furnishing.things.size(); ++index) {
        furnishing.seats.push_back(seating_.costOf(furnishing.things[index], terrain));
        furnishing.crowding += seating_.crowdingOf(index, furnishing.things, terrain.size().width) / 2;
    }
    return furnishing;
}

void Judge::reseat(Furnishing& furnishing, std::size_t index, const Layout& terrain, int columns,
                   Dice& dice) const {
    if (furnishing.things[index].isLocked)
        return;
    furnishing.crowding -= seating_.crowdingOf(index, furnishing.things, terrain.size().width);
    seating_.seat(index, furnishing.things, terrain, brief_.locks, columns, dice);
    furnishing.crowding += seating_.crowdingOf(index, furnishing.things, terrain.size().width);
    furnishing.seats[index] = seating_.costOf(furnishing.things[index], terrain);
}

void Judge::settle(Furnishing& furnishing, Area changed, const Layout& terrain, Dice& dice) const {
    constexpr int columns = 3;
    const Area near = changed.grown(1);
    const Area mirror{{terrain.size().width - near.right(), near.at.y}, near.size};
    for (std::size_t index = 0; index < furnishing.things.size(); ++index) {
        const Cluster& cluster = furnishing.things[index];
        if (!cluster.area().sharesColumns(near) && !cluster.area().sharesColumns(mirror))
            continue;
        const float before = std::exchange(furnishing.seats[index], seating_.costOf(cluster, terrain));
        if (furnishing.seats[index] > before + 1)
            reseat(furnishing, index, terrain, columns, dice);
    }
}

/// A level from a base must come to differ from it in a good share of the cells that may change.
double Judge::samenessOf(const Layout& terrain) const {
    constexpr double wantedShare = 0.3;
    if (!brief_.base)
        return 0;
    double wanted = 0;
    double free = 0;
    double changed = 0;
    forEachCell(terrain.area(), [&](Cell cell) {
        if (terrain[cell] == 0)
            return;
        wanted += wantedShare;
        free += brief_.locks[cell] == 0 ? 1 : 0;
        changed += terrain[cell] != (*brief_.base)[cell] ? 1 : 0;
    });
    return 2 * std::max(0.0, std::min(wanted, 0.7 * free) - changed);
}

double Judge::costOf(const Grudge& grudge, const Layout& terrain, const std::vector<Cluster>& things) {
    int changes = 0;
    forEachCell(grudge.area,
                [&](Cell cell) { changes += terrain[cell] != grudge.blueprint.terrain[cell] ? 1 : 0; });
    double cost = 2 * std::max(0, 3 - changes);
    for (std::size_t index = 0; index < things.size(); ++index)
        cost += things[index] == grudge.blueprint.things[index] && things[index].area().overlaps(grudge.area)
                    ? 6
                    : 0;
    return cost;
}

Opinion Judge::opinionOf(const Layout& terrain, const std::vector<Cluster>& things, Dice& dice) {
    Opinion opinion{samenessOf(terrain)};
    for (const Grudge& grudge : grudges_)
        opinion.cost += costOf(grudge, terrain, things);
    if (surveyor_ == nullptr)
        return opinion;
    const Appraisal appraisal = surveyor_->appraise(terrain, things);
    opinion.cost += brief_.aims.costOf(appraisal);
    opinion.passes = appraisal.passes();
    if (!surveyor_->troubles().empty() && (!opinion.passes || appraisal.sealed > brief_.aims.sealed))
        opinion.trouble = dice.pick(surveyor_->troubles());
    return opinion;
}

void Judge::blame(const Blueprint& blueprint, Cell cell) {
    grudges_.push_back({Area{cell, {}}.grown(3).sharedWith(blueprint.terrain.area()), blueprint});
}

} // namespace understudy::levels
