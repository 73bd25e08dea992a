#include "core/model/lists.h"
#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class RoamingReflexes final : public Reflexes {
public:
    RoamingReflexes(Gait gait, Dice dice) : gait_(std::move(gait)), dice_(dice) {}

    Act answer(const Glance& glance) override {
        footprints_.add(glance.onBoard());
        const int score = glance.seen().counters.front();
        if (score > std::exchange(score_, score))
            footprints_.takeHeart();
        if (footprints_.staleness() > longestTry) {
            footprints_.takeHeart();
            blundersLeft_ = 1 + static_cast<int>(dice_.roll(8));
        }
        Act act;
        gait_.press(gait_.keyFor(chooseWay(glance)), act);
        if (!gait_.others.empty() && (glance.has(Sight::Danger, glance.body().grown(2)) || dice_.oneIn(12)))
            gait_.press(dice_.pick(gait_.others), act);
        return act;
    }

private:
    using Sight = Glance::Sight;

    /// In decisions that get nowhere new.
    static constexpr int longestTry = 30;

    /// A cell that can be reached, and how the shortest way to it begins.
    struct Trail {
        Cell cell;
        Cell firstWay;
    };

    static bool isThreatened(const Glance& glance, Cell cell) {
        return anyOf(fourWays, [&](Cell way) { return glance.moverAt(cell + way) == Sight::Danger; });
    }

    /// Something that moves may carry the player over what would hurt, and may give way if pushed.
    static bool canEnter(const Glance& glance, Cell cell) {
        const Sight terrain = glance.terrainAt(cell);
        const Sight mover = glance.moverAt(cell);
        return terrain != Sight::Outside && terrain != Sight::Solid && terrain != Sight::Platform &&
               mover != Sight::Danger && (terrain != Sight::Danger || mover == Sight::Other);
    }

    /// One that falls can climb only what it is on, and can leave a cell sideways only if held up.
    bool canLeave(const Glance& glance, Cell cell, Cell way) const {
        if (!gait_.falls)
            return gait_.keyFor(way).has_value();
        const Cell below = cell + Cell{0, 1};
        const bool clings = glance.terrainAt(cell) == Sight::Other;
        if (way.y != 0)
            return way.y > 0 || clings;
        return clings || glance.isFloor(below) || glance.terrainAt(below) == Sight::Other ||
               glance.terrainAt(below) == Sight::Outside;
    }

    /// The nearest first.
    std::vector<Trail> trailsIn(const Glance& glance, bool wary) {
        std::array<Cell, 4> ways = fourWays;
        std::ranges::rotate(ways, ways.begin() + static_cast<std::ptrdiff_t>(dice_.roll(ways.size())));
        std::array<std::array<bool, Observation::side>, Observation::side> found{};
        const auto isNew = [&](Cell cell) {
            const Cell place = cell + Observation::middle;
            return !std::exchange(found[static_cast<std::size_t>(place.y)][static_cast<std::size_t>(place.x)],
                                  true);
        };
        std::vector<Trail> trails{{}};
        isNew({});
        for (std::size_t next = 0; next < trails.size(); ++next) {
            const Trail from = trails[next];
            // What was pushed to get here may be in the way beyond.
            if (next > 0 && glance.moverAt(from.cell) == Sight::Solid)
                continue;
            for (const Cell way : ways)
                if (const Cell cell = from.cell + way; canEnter(glance, cell) &&
                                                       canLeave(glance, from.cell, way) &&
                                                       !(wary && isThreatened(glance, cell)) && isNew(cell))
                    trails.push_back({cell, next == 0 ? way : from.firstWay});
        }
        trails.erase(trails.begin());
        return trails;
    }

    Cell chooseWay(const Glance& glance) {
        std::vector<Trail> trails = trailsIn(glance, true);
        if (trails.empty() && isThreatened(glance, {}))
            trails = trailsIn(glance, false);
        if (blundersLeft_ > 0) {
            --blundersLeft_;
            // A door or a crate may give way.
            const Cell way = dice_.pick(fourWays);
            return glance.has(Sight::Danger, way) ? Cell{} : way;
        }
        for (const Sight wanted : {Sight::Goal, Sight::Prize})
            if (const Trail* to = findIf(trails, [&](Trail trail) { return glance.has(wanted, trail.cell); }))
                return to->firstWay;
        if (trails.empty())
            return {};
        return leastVisited(trails, glance).firstWay;
    }

    Trail leastVisited(const std::vector<Trail>& trails, const Glance& glance) {
        const Cell goal = glance.nearest(Sight::Goal).value_or(Cell{});
        const Trail least = std::ranges::min(trails, {}, [&](Trail trail) {
            const Cell cell = glance.onBoard(trail.cell);
            return std::pair(footprints_.visitsTo(cell) + pushes_.visitsTo(cell),
                             hopsBetween({trail.cell}, {goal}));
        });
        if (glance.moverAt(least.firstWay) == Sight::Solid)
            pushes_.add(glance.onBoard(least.firstWay));
        return least;
    }

    Gait gait_;
    Dice dice_;
    Footprints footprints_;
    /// The cells that it has tried to push its way into.
    Footprints pushes_;
    int score_ = 0;
    int blundersLeft_ = 0;
};

} // namespace

std::unique_ptr<Reflexes> roamingReflexes(Gait gait, Dice dice) {
    return std::make_unique<RoamingReflexes>(std::move(gait), dice);
}

} // namespace understudy::bots
