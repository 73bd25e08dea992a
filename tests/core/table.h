#pragma once

#include "core/engine/tick.h"
#include "core/model/fixed.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

namespace understudy {

/// A toy game's first level, to tick by hand. Untaught events do nothing.
class Table {
public:
    explicit Table(const Rows& rows, std::string_view rules = "[]", std::string_view patch = "{}");

    void press(Key key) { input_.keys.push_back({key, true}); }
    void release(Key key) { input_.keys.push_back({key, false}); }
    void click(Cell at) { input_.clicks.push_back(at); }
    void point(Spot at) { input_.pointer = pointOf(at); }
    void draw(const std::vector<Spot>& stroke);
    void cue(Event event) { input_.cue = Shared(Cue{std::move(event)}); }
    /// Presses the key and lets go, and plays for as long as a hop takes.
    std::string tap(Key key);
    /// Returns the picture afterwards.
    std::string play(int ticks);
    /// Runs the next tick asking, and leaves the table as it was.
    TickResult ask() const { return tick(world, rules, input_, {.ask = true}); }

    Object the(const std::string& kind) const;
    /// Of the first of that kind.
    Spot spotOf(const std::string& kind) const { return understudy::spotOf(the(kind).position); }
    std::vector<Thing> all(const std::string& kind) const;
    int count(const std::string& counter) const;
    /// The events so far with this cause.
    int happened(Cause cause) const;

    Rulebook rules;
    World world;
    std::vector<Happening> happenings;
    RuleId runaway{};

private:
    Input input_;
};

#define VERIFY_NEAR(value, wanted, slack)                                                                    \
    QVERIFY2(std::abs((value) - (wanted)) <= (slack), std::to_string(value).c_str())

} // namespace understudy
