#include "tests/bench/simulated/acting.h"

#include "core/actions/perform.h"
#include "tests/bench/simulated/blame.h"

#include <cmath>

namespace understudy::simulated {
namespace {

using Line = nlohmann::json;

/// How far, in cells, the hand may be from where it means to be: over a whole drag, and from point to point.
constexpr double drift = 0.2;
constexpr double tremor = 0.1;

/// Plays each action on a copy of the world, and makes the gesture for what it did.
class Mime {
public:
    Mime(World world, const Rulebook& hidden, Luck& hand)
        : world_(std::move(world)), scene_(world_, hidden), hand_(hand) {}

    void show(const Event& event) {
        const Rule* rule = scene_.rules().match(event).rule;
        if (!rule)
            return;
        act_.rules.push_back(rule->id);
        Performance performance{scene_, event};
        for (const Action& action : *chooseOutcome(*rule, event, scene_))
            show(action, performance);
    }

    Act finish() {
        act_.lines.push_back({{"do", "done"}, {"repeat", repeat_}});
        return std::move(act_);
    }

private:
    const Game& game() const { return scene_.rules().game(); }

    void show(const Action& action, Performance& performance) {
        const std::vector<Thing> actors = actorsOf(action.role, performance);
        const bool onThing = !actors.empty() && scene_.find(actors.front()) != nullptr;
        const Object before = onThing ? *scene_.wake(actors.front()) : Object{};
        perform(action, performance);

        const std::size_t shown = act_.lines.size();
        if (action.verb == &verbs::spawn)
            showArrivals(performance.added.back());
        else if (action.role.who == Role::Who::Game)
            showOnGame(action);
        else if (onThing)
            showOnThing(action, before, performance.event);
        if (action.verb != &verbs::spawn && actors.size() > 1 && act_.lines.size() > shown)
            act_.lines.push_back({{"do", "all"}, {"object", numberOf(before.id)}});
    }

    void showArrivals(const std::vector<Thing>& things) {
        for (const Thing& thing : things)
            act_.lines.push_back(
                {{"do", "spawn"}, {"kind", game().kind(thing.kind).name}, {"at", near(thing.cell())}});
    }

    void showOnGame(const Action& action) {
        if (action.verb->aspect == Aspect::Ending) {
            act_.lines.push_back({{"do", action.verb == &verbs::win ? "win" : "lose"}});
            return;
        }
        act_.lines.push_back({{"do", "count"},
                              {"counter", game().counter(std::get<CounterId>(action.values[0])).name},
                              {action.verb == &verbs::add ? "by" : "to", std::get<int>(action.values[1])}});
    }

    void showOnThing(const Action& action, const Object& before, const Event& event) {
        const std::size_t id = numberOf(before.id);
        if (action.verb == &verbs::remove) {
            act_.lines.push_back({{"do", "delete"}, {"object", id}});
            return;
        }
        const Object after = *scene_.wake(before);
        if (action.verb == &verbs::passThrough)
            drag(before, event.direction, 1);
        else if (after == before && action.verb->aspect != Aspect::Errand)
            return;
        else if (action.verb == &verbs::become)
            act_.lines.push_back({{"do", "become"}, {"object", id}, {"kind", game().kind(after.kind).name}});
        else if (action.verb == &verbs::place)
            act_.lines.push_back({{"do", "put"}, {"object", id}, {"at", near(after.cell())}});
        else if (action.verb == &verbs::step)
            drag(before, after.drive.stride, 1);
        else if (action.verb == &verbs::go)
            showCourse(before, after.drive.heading, event);
        else
            drag(before, {}, 1);
    }

    void showCourse(const Thing& thing, Cell heading, const Event& event) {
        // A drag on into what stopped it would show it passing through.
        const bool stopped = event.cause == Cause::Blocked || event.cause == Cause::Edge;
        if (stopped && thing.id == event.mover.id && heading == event.direction)
            return;
        drag(thing, heading, hand_.between(1, 3));
        repeat_ = true;
    }

    Line near(Cell cell) { return spot(Spot::of(cell), drift + tremor); }

    Line spot(Spot meant, double reach) {
        const auto stray = [&](double at) { return std::round(100 * (at + hand_.within(reach))) / 100; };
        return {stray(meant.x), stray(meant.y)};
    }

    void drag(const Thing& thing, Cell way, int cells) {
        const Spot from = Spot::of(thing.cell());
        const Spot along{(way.x * cells) + hand_.within(drift), (way.y * cells) + hand_.within(drift)};
        const int points = cells * hand_.between(4, 10);
        Line path = Line::array();
        for (int point = 0; point <= points; ++point)
            path.push_back(
                spot({from.x + (along.x * point / points), from.y + (along.y * point / points)}, tremor));
        act_.lines.push_back({{"do", "drag"}, {"object", numberOf(thing.id)}, {"path", std::move(path)}});
    }

    World world_;
    Scene scene_;
    Luck& hand_;
    Act act_;
    bool repeat_ = false;
};

} // namespace

Act actOut(const Event& event, const World& world, const Rulebook& hidden, Luck& hand) {
    Mime mime(world, hidden, hand);
    for (const Event& part : partsOf(event, hidden, world))
        mime.show(part);
    return mime.finish();
}

} // namespace understudy::simulated
