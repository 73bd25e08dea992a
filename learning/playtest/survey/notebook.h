#pragma once

#include "learning/playtest/challenge.h"
#include "learning/playtest/report.h"
#include "learning/playtest/survey/perils.h"

#include <unordered_set>

namespace understudy::bots {

/// Watches moves being played on one challenge, and gathers the findings.
class Notebook : public Onlooker {
public:
    explicit Notebook(const Challenge& challenge);

    /// Call before each move, and `afterMove` after it. `planSoFar` ends with that move, and is called only
    /// if there is something to keep it for.
    void beforeMove(const World& world);
    void saw(const Event& event, RuleId rule, bool asks, std::int64_t tick) override;
    void afterMove(const World& world, const std::function<Plan()>& planSoFar);

    /// As of the last move.
    std::optional<Cell> playerCell() const { return playerCell_; }
    /// Those that did something in the last move.
    const std::vector<RuleId>& rulesInMove() const { return rulesInMove_; }
    /// What is there for the player to touch, and has not been yet.
    const std::vector<Thing>& unreached() const { return unreached_; }
    /// Grows whenever a rule first fires, a thing is first reached, or a sort of untaught event is first
    /// seen.
    std::size_t discoveries() const { return discoveries_; }

    Findings findings() const;

private:
    struct Untaught {
        Sighting sighting;
        std::int64_t tick = 0;
        bool lacksPlan = true;
    };

    void noteUntaught(const Event& event, std::int64_t tick);
    void noteReached(const Thing& thing);
    void noteGoalReached(const Thing& goal);
    std::optional<Cell> placeOfHarm(const Event& event) const;

    const Challenge& challenge_;
    Perils perils_;
    HeatMap visits_;
    HeatMap deaths_;
    std::vector<Thing> unreached_;
    std::unordered_set<ObjectId> unreachedIds_;
    std::unordered_set<RuleId> fired_;
    std::vector<Untaught> untaught_;
    std::size_t discoveries_ = 0;

    int livesBefore_ = 0;
    std::optional<Cell> playerCell_;
    std::optional<Cell> harmedAt_;
    std::vector<RuleId> rulesInMove_;
    /// The sides of the move's last touch that did something.
    std::vector<Thing> lastTouched_;
};

} // namespace understudy::bots
