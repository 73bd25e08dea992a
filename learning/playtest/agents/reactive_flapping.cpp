#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class FlappingReflexes final : public Reflexes {
public:
    FlappingReflexes(Gait gait, Dice dice)
        : gait_(std::move(gait)), dice_(dice), lead_(2 + static_cast<int>(dice_.roll(3))) {}

    Act answer(const Outlook& outlook) override {
        const Observation& seen = outlook.seen();
        if (last_ && seen.corner.x != last_->x)
            forward_ = seen.corner.x > last_->x ? 1 : -1;
        last_ = seen.corner;
        const bool wanted = seen.onGround ? mustClear(outlook) : isTooLow(outlook);
        Act act;
        if (seen.mayJump && !seen.onGround)
            act.tapped = wanted ? KeySet{*gait_.jump} : KeySet{};
        else if (seen.onGround ? wanted && !jumping_ : jumping_)
            gait_.press(gait_.jump, act);
        jumping_ = !act.held.isEmpty();
        return act;
    }

private:
    using Sight = Outlook::Sight;

    static bool bars(const Outlook& outlook, Cell cell) {
        return outlook.has(Sight::Danger, cell) || outlook.has(Sight::Solid, cell) ||
               outlook.has(Sight::Outside, cell);
    }

    /// On its feet, it jumps what is in the way and what is missing underfoot.
    bool mustClear(const Outlook& outlook) const {
        const int feet = outlook.body().bottom();
        const Area ahead = Area::between({forward_, 0}, {forward_ * lead_, feet - 1});
        return outlook.has(Sight::Danger, ahead) || outlook.has(Sight::Solid, ahead) ||
               (outlook.isFloor({0, feet}) && !outlook.isFloor({forward_, feet}));
    }

    /// The longest run of open rows in a column. It has no cells if there is none.
    static Area gapIn(const Outlook& outlook, int column) {
        Area longest{{}, {1, 0}};
        Area run{{column, Outlook::window.at.y}, {1, 0}};
        for (int row = run.at.y; row < Outlook::window.bottom(); ++row) {
            if (bars(outlook, {column, row}))
                run = {{column, row + 1}, {1, 0}};
            else
                ++run.size.height;
            if (run.size.height > longest.size.height)
                longest = run;
        }
        return longest;
    }

    /// Of the gaps ahead, the first that is much narrower than the widest is the one to fly through.
    bool isTooLow(const Outlook& outlook) {
        std::vector<Area> gaps;
        for (int cells = -1; cells < Observation::middle.x - 1; ++cells)
            if (const Area gap = gapIn(outlook, forward_ * cells); gap.size.height > 0)
                gaps.push_back(gap);
        if (gaps.empty())
            return false;
        const auto heightOf = [](Area gap) { return gap.size.height; };
        const int widest = heightOf(std::ranges::max(gaps, {}, heightOf));
        const auto narrow = std::ranges::find_if(gaps, [&](Area gap) { return heightOf(gap) < widest - 1; });
        const Area gap = narrow == gaps.end() ? gaps.front() : *narrow;
        const int lowest = std::min(gap.bottom() - 1, gap.at.y + (gap.size.height / 2) + 2);
        return outlook.body().bottom() + (dice_.oneIn(8) ? 1 : 0) >= lowest;
    }

    Gait gait_;
    Dice dice_;
    /// How many cells before an obstacle it takes off.
    int lead_;
    int forward_ = 1;
    std::optional<Cell> last_;
    bool jumping_ = false;
};

} // namespace

std::unique_ptr<Reflexes> flappingReflexes(Gait gait, Dice dice) {
    return std::make_unique<FlappingReflexes>(std::move(gait), dice);
}

} // namespace understudy::bots
