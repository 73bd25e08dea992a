#include "core/model/lists.h"
#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class RunningReflexes final : public Reflexes {
public:
    RunningReflexes(Gait gait, Dice dice)
        : gait_(std::move(gait)), dice_(dice), forward_(gait_.keyFor({1, 0}) ? 1 : -1),
          reach_(4 + static_cast<int>(dice_.roll(4))) {}

    Act answer(const Outlook& outlook) override {
        notice(outlook);
        if (footprints_.staleness() > (waiting_ ? longestWait : longestTry))
            breakOut();
        waiting_ = false;
        Intent intent;
        if (!outlook.seen().onGround)
            intent.way = steerInTheAir(outlook);
        else
            intent = backing_ > 0 ? backOff(outlook) : goOn(outlook);
        return actFor(varied(intent, outlook), outlook.seen());
    }

private:
    using Sight = Outlook::Sight;

    /// In decisions that get nowhere new.
    static constexpr int longestTry = 25;
    static constexpr int longestWait = 120;

    /// In rows above its head: the highest that it hopes to land.
    static constexpr int highestStep = 3;

    struct Intent {
        /// Left, right, or 0 to stand.
        int way = 0;
        bool jumps = false;
    };

    void notice(const Outlook& outlook) {
        const Cell here = outlook.onBoard();
        // Having been sent back to the start, it has the whole way before it again.
        if (footprints_.visitsTo(last_) > 0 && hopsBetween({here}, {last_}) > Observation::middle.x / 2) {
            footprints_ = {};
            mishaps_.push_back(last_);
        }
        footprints_.add(here);
        sinking_ = !outlook.seen().onGround && (here.y > last_.y || (sinking_ && here.y == last_.y));
        last_ = here;
        if (!outlook.seen().onGround)
            return;
        const Cell below{0, outlook.body().bottom()};
        bottomHolds_ = bottomHolds_ || outlook.terrainAt(below) == Sight::Outside;
        if (const std::optional<Cell> goal = outlook.nearest(Sight::Goal); goal && goal->x != 0 && !straying_)
            forward_ = goal->x > 0 ? 1 : -1;
        else if (outlook.terrainAt({columnAhead(outlook, 1), 0}) == Sight::Outside)
            forward_ = -forward_;
        straying_ = straying_ && !dice_.oneIn(longestTry);
    }

    /// What went wrong before would go wrong again, so on the way up to such a place it changes its timing.
    Intent varied(Intent intent, const Outlook& outlook) {
        const bool warned = anyOf(mishaps_, [&](Cell mishap) {
            const int ahead = (mishap.x - last_.x) * forward_;
            return ahead >= 0 && ahead < Observation::middle.x;
        });
        if (!outlook.seen().onGround || intent.jumps || !dice_.oneIn(warned ? 3 : 30))
            return intent;
        return dice_.oneIn(3) && !lurksAbove(outlook) ? Intent{intent.way, true} : Intent{};
    }

    /// Takes a run-up or, now and then, tries the other way.
    void breakOut() {
        footprints_.takeHeart();
        if (dice_.oneIn(4)) {
            forward_ = -forward_;
            straying_ = true;
        } else {
            backing_ = 1 + static_cast<int>(dice_.roll(10));
        }
        reach_ = 4 + static_cast<int>(dice_.roll(5));
        leapsNext_ = true;
    }

    /// So many columns beyond the player's front, which is itself at 0.
    int columnAhead(const Outlook& outlook, int cells) const {
        return forward_ > 0 ? outlook.body().right() - 1 + cells : -cells;
    }

    /// The columns up to `cells` ahead, from `above` rows over the player's head down to its feet.
    Area stretchAhead(const Outlook& outlook, int cells, int above = 0) const {
        return Area::between({columnAhead(outlook, 1), -above},
                             {columnAhead(outlook, cells), outlook.body().bottom() - 1});
    }

    /// The row of what the player would land on in that column, coming down from `top`. None for a pit or
    /// something that hurts.
    std::optional<int> landingIn(const Outlook& outlook, int column, int top) const {
        for (Cell cell{column, top}; cell.y < Outlook::window.bottom(); ++cell.y) {
            if (outlook.terrainAt(cell) == Sight::Danger)
                return std::nullopt;
            if (outlook.isFloor(cell) ||
                (bottomHolds_ && cell.y > 0 && outlook.terrainAt(cell) == Sight::Outside))
                return cell.y;
        }
        return std::nullopt;
    }

    bool seesTheFarSide(const Outlook& outlook) const {
        for (int cells = 2; cells <= reach_; ++cells)
            if (const std::optional<int> row = landingIn(outlook, columnAhead(outlook, cells), -highestStep);
                row && !outlook.has(Sight::Solid, Cell{columnAhead(outlook, cells), *row - 1}))
                return true;
        return false;
    }

    /// Whether a jump from here might meet something that hurts.
    bool lurksAbove(const Outlook& outlook) const {
        return outlook.has(Sight::Danger, stretchAhead(outlook, 4, 5));
    }

    Intent goOn(const Outlook& outlook) {
        const bool pit = !landingIn(outlook, columnAhead(outlook, 1), 0);
        const bool wall = outlook.has(Sight::Solid, stretchAhead(outlook, 2));
        const bool enemy =
            outlook.has(Sight::Danger, stretchAhead(outlook, 2 + static_cast<int>(dice_.roll(2))));
        const std::optional<Cell> goal = outlook.nearest(Sight::Goal);
        const bool overhead = goal && std::abs(goal->x) <= 2 && goal->y < 0;
        const bool lurks = !enemy && lurksAbove(outlook);
        if (pit && !seesTheFarSide(outlook)) {
            waiting_ = true;
            return {0, enemy};
        }
        if ((wall || pit) && lurks && !leapsNext_) {
            waiting_ = true;
            return {};
        }
        const bool leaps = std::exchange(leapsNext_, false);
        return {forward_, pit || wall || enemy || overhead || leaps};
    }

    Intent backOff(const Outlook& outlook) {
        const int behind = forward_ > 0 ? -1 : outlook.body().right();
        backing_ = landingIn(outlook, behind, 0) ? backing_ - 1 : 0;
        return {backing_ > 0 ? -forward_ : 0, dice_.oneIn(4)};
    }

    /// It flies on, unless it is coming down over a safe place and would overshoot it.
    int steerInTheAir(const Outlook& outlook) const {
        const int feet = outlook.body().bottom();
        const std::optional<int> floor = landingIn(outlook, columnAhead(outlook, 0), feet);
        if (!floor)
            return sinking_ && !seesTheFarSide(outlook) ? -forward_ : forward_;
        if (outlook.has(Sight::Danger, stretchAhead(outlook, 2, 1)))
            return 0;
        // It drops short of an enemy that it would land just in front of.
        if (sinking_ && outlook.has(Sight::Danger, stretchAhead(outlook, 4).moved({0, *floor - feet})))
            return 0;
        for (int cells = 1; sinking_ && cells <= 2; ++cells)
            if (!landingIn(outlook, columnAhead(outlook, cells), 0))
                return cells == 1 ? -forward_ : 0;
        return backing_ > 0 ? -forward_ : forward_;
    }

    /// The jump key stays down while the player rises, and comes up before it is pressed again.
    Act actFor(Intent intent, const Observation& seen) {
        const bool mustLetGo = jumping_ && intent.jumps;
        jumping_ = jumping_ ? !seen.onGround && !sinking_ : intent.jumps && seen.mayJump;
        Act act;
        if (jumping_)
            gait_.press(gait_.jump, act);
        if (!mustLetGo)
            gait_.press(gait_.keyFor({intent.way, 0}), act);
        if (!gait_.others.empty() && dice_.oneIn(4))
            gait_.press(dice_.pick(gait_.others), act);
        return act;
    }

    Gait gait_;
    Dice dice_;
    Footprints footprints_;
    int forward_;
    /// The widest gap that it will try, in cells. Nothing tells it how far it jumps.
    int reach_;
    Cell last_;
    /// Where it was when it was sent back.
    std::vector<Cell> mishaps_;
    int backing_ = 0;
    bool bottomHolds_ = false;
    bool sinking_ = false;
    bool jumping_ = false;
    bool waiting_ = false;
    bool leapsNext_ = false;
    /// For a while it goes its own way, wherever the goal is.
    bool straying_ = false;
};

} // namespace

std::unique_ptr<Reflexes> runningReflexes(Gait gait, Dice dice) {
    return std::make_unique<RunningReflexes>(std::move(gait), dice);
}

} // namespace understudy::bots
