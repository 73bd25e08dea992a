#include "core/model/lists.h"
#include "learning/playtest/agents/reflexes.h"

namespace understudy::bots {
namespace {

class RunningReflexes final : public Reflexes {
public:
    RunningReflexes(Gait gait, Dice dice)
        : gait_(std::move(gait)), dice_(dice), forward_(gait_.keyFor({1, 0}) ? 1 : -1),
          reach_(4 + static_cast<int>(dice_.roll(4))) {}

    Act answer(const Glance& glance) override {
        notice(glance);
        if (footprints_.staleness() > (waiting_ ? longestWait : longestTry))
            breakOut();
        waiting_ = false;
        Intent intent;
        if (!glance.seen().onGround)
            intent.way = steerInTheAir(glance);
        else
            intent = backing_ > 0 ? backOff(glance) : goOn(glance);
        return actFor(varied(intent, glance), glance.seen());
    }

private:
    using Sight = Glance::Sight;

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

    void notice(const Glance& glance) {
        const Cell here = glance.onBoard();
        // Having been sent back to the start, it has the whole way before it again.
        if (footprints_.visitsTo(last_) > 0 && hopsBetween({here}, {last_}) > Observation::middle.x / 2) {
            footprints_ = {};
            mishaps_.push_back(last_);
        }
        footprints_.add(here);
        sinking_ = !glance.seen().onGround && (here.y > last_.y || (sinking_ && here.y == last_.y));
        last_ = here;
        if (!glance.seen().onGround)
            return;
        const Cell below{0, glance.body().bottom()};
        bottomHolds_ = bottomHolds_ || glance.terrainAt(below) == Sight::Outside;
        if (const std::optional<Cell> goal = glance.nearest(Sight::Goal); goal && goal->x != 0 && !straying_)
            forward_ = goal->x > 0 ? 1 : -1;
        else if (glance.terrainAt({columnAhead(glance, 1), 0}) == Sight::Outside)
            forward_ = -forward_;
        straying_ = straying_ && !dice_.oneIn(longestTry);
    }

    /// What went wrong before would go wrong again, so on the way up to such a place it changes its timing.
    Intent varied(Intent intent, const Glance& glance) {
        const bool warned = anyOf(mishaps_, [&](Cell mishap) {
            const int ahead = (mishap.x - last_.x) * forward_;
            return ahead >= 0 && ahead < Observation::middle.x;
        });
        if (!glance.seen().onGround || intent.jumps || !dice_.oneIn(warned ? 3 : 30))
            return intent;
        return dice_.oneIn(3) && !lurksAbove(glance) ? Intent{intent.way, true} : Intent{};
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
    int columnAhead(const Glance& glance, int cells) const {
        return forward_ > 0 ? glance.body().right() - 1 + cells : -cells;
    }

    /// The columns up to `cells` ahead, from `above` rows over the player's head down to its feet.
    Area stretchAhead(const Glance& glance, int cells, int above = 0) const {
        return Area::between({columnAhead(glance, 1), -above},
                             {columnAhead(glance, cells), glance.body().bottom() - 1});
    }

    /// The row of what the player would land on in that column, coming down from `top`. None for a pit or
    /// something that hurts.
    std::optional<int> landingIn(const Glance& glance, int column, int top) const {
        for (Cell cell{column, top}; cell.y < Glance::window.bottom(); ++cell.y) {
            if (glance.terrainAt(cell) == Sight::Danger)
                return std::nullopt;
            if (glance.isFloor(cell) ||
                (bottomHolds_ && cell.y > 0 && glance.terrainAt(cell) == Sight::Outside))
                return cell.y;
        }
        return std::nullopt;
    }

    bool seesTheFarSide(const Glance& glance) const {
        for (int cells = 2; cells <= reach_; ++cells)
            if (const std::optional<int> row = landingIn(glance, columnAhead(glance, cells), -highestStep);
                row && !glance.has(Sight::Solid, Cell{columnAhead(glance, cells), *row - 1}))
                return true;
        return false;
    }

    /// Whether a jump from here might meet something that hurts.
    bool lurksAbove(const Glance& glance) const {
        bool lurks = false;
        forEachCell(stretchAhead(glance, 4, 5), [&](Cell cell) {
            lurks = lurks ||
                    (cell.y < 0 ? glance.has(Sight::Danger, cell) : glance.moverAt(cell) == Sight::Danger);
        });
        return lurks;
    }

    Intent goOn(const Glance& glance) {
        const bool pit =
            !landingIn(glance, columnAhead(glance, 1), 0) ||
            glance.terrainAt({columnAhead(glance, 2), glance.body().bottom() - 1}) == Sight::Danger;
        const bool wall = glance.has(Sight::Solid, stretchAhead(glance, 2));
        // An enemy may be coming, so it is jumped sooner than what stays still.
        bool enemy = false;
        forEachCell(stretchAhead(glance, 2 + static_cast<int>(dice_.roll(2))),
                    [&](Cell cell) { enemy = enemy || glance.moverAt(cell) == Sight::Danger; });
        const std::optional<Cell> goal = glance.nearest(Sight::Goal);
        const bool overhead = goal && std::abs(goal->x) <= 2 && goal->y < 0;
        const bool lurks = !enemy && lurksAbove(glance);
        if (pit && !seesTheFarSide(glance)) {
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

    Intent backOff(const Glance& glance) {
        const int behind = forward_ > 0 ? -1 : glance.body().right();
        backing_ = landingIn(glance, behind, 0) ? backing_ - 1 : 0;
        return {backing_ > 0 ? -forward_ : 0, dice_.oneIn(4)};
    }

    /// It flies on, unless it is coming down over a safe place and would overshoot it.
    int steerInTheAir(const Glance& glance) const {
        const int feet = glance.body().bottom();
        const std::optional<int> floor = landingIn(glance, columnAhead(glance, 0), feet);
        if (!floor)
            return sinking_ && !seesTheFarSide(glance) ? -forward_ : forward_;
        if (glance.has(Sight::Danger, stretchAhead(glance, 2, 1)))
            return 0;
        // It drops short of an enemy that it would land just in front of.
        if (sinking_ && glance.has(Sight::Danger, stretchAhead(glance, 4).moved({0, *floor - feet})))
            return 0;
        for (int cells = 1; sinking_ && cells <= 2; ++cells)
            if (!landingIn(glance, columnAhead(glance, cells), 0))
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
