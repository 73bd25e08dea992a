#pragma once

#include "learning/playtest/dice.h"
#include "learning/playtest/survey/notebook.h"

#include <deque>

namespace understudy::bots {

/// Plays to see as much of a level as it can, with no thought of winning. It keeps each world in which
/// something was new, goes back to those that it has tried least, and plays on from them at random.
class Explorer {
public:
    /// It plays `lead` first, so that it can set out from anywhere along that.
    Explorer(const Challenge& challenge, const Plan& lead, std::size_t memoryBytes);

    /// Plays one move. Returns false once it has long found nothing new.
    bool step();
    /// Whether it is still playing its lead.
    bool isLed() const { return led_ < lead_.size() && here_.world.standing == Standing::Playing; }

    Findings findings() const { return notebook_.findings(); }
    /// If it happened on one.
    const std::optional<Plan>& win() const { return win_; }

private:
    struct Camp {
        World world;
        /// The camp that it was reached from, and how.
        std::size_t parent = 0;
        Plan way;
        std::optional<Cell> playerCell;
        /// Stands for the set of rules that have changed the level on the way here.
        std::uint64_t story = 0;
        int tries = 0;
    };

    void setOut();
    std::size_t chooseCamp();
    Act chooseAct();
    Shared<Line> scribble();
    void takeStock();
    bool isNew();
    Plan planSoFar() const;

    const Challenge& challenge_;
    Notebook notebook_;
    Dice dice_{1};
    std::size_t bytesLeft_;
    std::vector<RuleId> changingRules_;
    std::deque<Camp> camps_;
    std::unordered_set<std::uint64_t> seen_;
    std::optional<Plan> win_;

    Plan lead_;
    std::size_t led_ = 0;
    /// The outing under way. Its `way` is from its `parent`.
    Camp here_;
    int movesLeft_ = 0;
    std::vector<Act> acts_;
    std::optional<Act> lastAct_;
    std::size_t discoveries_ = 0;
    int outingsWithoutNews_ = 0;
};

} // namespace understudy::bots
