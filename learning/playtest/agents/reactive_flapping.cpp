#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class FlappingReflexes final : public Reflexes {
public:
    FlappingReflexes(Gait gait, Dice dice)
        : gait_(std::move(gait)), dice_(dice), lead_(2 + static_cast<int>(dice_.roll(3))) {}

    Act answer(const Glance& glance) override {
        const Observation& seen = glance.seen();
        if (last_ && seen.corner.x != last_->x)
            forward_ = seen.corner.x > last_->x ? 1 : -1;
        last_ = seen.corner;
        const bool wanted = seen.onGround ? mustClear(glance) : isTooLow(glance);
        Act act;
        if (seen.mayJump && !seen.onGround)
            act.tapped = wanted ? KeySet{*gait_.jump} : KeySet{};
        else if (seen.onGround ? wanted && !jumping_ : jumping_)
            gait_.press(gait_.jump, act);
        jumping_ = !act.held.isEmpty();
        return act;
    }

private:
    using Sight = Glance::Sight;

    static bool bars(const Glance& glance, Cell cell) {
        return glance.has(Sight::Danger, cell) || glance.has(Sight::Solid, cell) ||
               glance.has(Sight::Outside, cell);
    }

    /// On its feet, it jumps what is in the way and what is missing underfoot.
    bool mustClear(const Glance& glance) const {
        const int feet = glance.body().bottom();
        const Area ahead = Area::between({forward_, 0}, {forward_ * lead_, feet - 1});
        return glance.has(Sight::Danger, ahead) || glance.has(Sight::Solid, ahead) ||
               (glance.isFloor({0, feet}) && !glance.isFloor({forward_, feet}));
    }

    /// The longest run of open rows in a column. It has no cells if there is none.
    static Area gapIn(const Glance& glance, int column) {
        Area longest{{}, {1, 0}};
        Area run{{column, Glance::window.at.y}, {1, 0}};
        for (int row = run.at.y; row < Glance::window.bottom(); ++row) {
            if (bars(glance, {column, row}))
                run = {{column, row + 1}, {1, 0}};
            else
                ++run.size.height;
            if (run.size.height > longest.size.height)
                longest = run;
        }
        return longest;
    }

    /// Of the gaps ahead, the first that is much narrower than the widest is the one to fly through.
    bool isTooLow(const Glance& glance) {
        std::vector<Area> gaps;
        for (int cells = -1; cells < Observation::middle.x - 1; ++cells)
            if (const Area gap = gapIn(glance, forward_ * cells); gap.size.height > 0)
                gaps.push_back(gap);
        if (gaps.empty())
            return false;
        const auto heightOf = [](Area gap) { return gap.size.height; };
        const int widest = heightOf(std::ranges::max(gaps, {}, heightOf));
        const auto narrow = std::ranges::find_if(gaps, [&](Area gap) { return heightOf(gap) < widest - 1; });
        const Area gap = narrow == gaps.end() ? gaps.front() : *narrow;
        const int lowest = std::min(gap.bottom() - 1, gap.at.y + (gap.size.height / 2) + 2);
        return glance.body().bottom() + (dice_.oneIn(8) ? 1 : 0) >= lowest;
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
