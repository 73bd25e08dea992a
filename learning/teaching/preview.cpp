#include "learning/teaching/preview.h"

#include "core/actions/perform.h"
#include "core/actions/wording.h"
#include "core/engine/tick.h"
#include "core/model/lists.h"
#include "learning/teaching/answering.h"
#include "learning/teaching/cards.h"

namespace understudy {
namespace {

constexpr std::size_t mostGhosts = 40;
constexpr std::size_t shortestTrail = 5;
constexpr int mostTicks = 8 * ticksPerSecond;

/// Plays the rule on the asked world, and returns the things that it set moving.
std::vector<Thing> play(const Rule& rule, const Event& asked, Scene& scene) {
    std::vector<Event> events{asked};
    if (asked.cause == Cause::Start && rule.trigger.subject != Group{}) {
        events.clear();
        for (const Thing& thing : scene.all(rule.trigger.subject))
            if (events.size() < mostGhosts)
                events.push_back({Cause::Start, thing});
    }
    std::vector<Thing> moved;
    for (const Event& event : events) {
        Performance performance{scene, event};
        for (const Action& action : rule.cases.front().outcomes.front()) {
            perform(action, performance);
            if (action.verb->movesIt() || action.verb->aspect == Aspect::Passage)
                for (const Thing& actor : actorsOf(action.role, performance))
                    moved.push_back(actor);
        }
    }
    return moved;
}

/// Long enough to show the whole of a path, and a little of what comes after.
std::size_t trailLength(const Drive& drive) {
    std::size_t hops = shortestTrail + static_cast<std::size_t>(drive.stridesLeft);
    for (const Journey* journey : {&drive.errand, &drive.route})
        hops += journey->path ? journey->path->size() : 0;
    return hops;
}

std::vector<Ghost> ghostsOf(World world, const std::vector<Thing>& moved, const Rulebook& rules) {
    std::vector<Ghost> ghosts;
    std::vector<std::size_t> lengths;
    for (const Thing& thing : moved) {
        const std::optional<Object> object = ghosts.size() < mostGhosts ? world.find(thing) : std::nullopt;
        if (!object || anyOf(ghosts, [&](const Ghost& ghost) { return ghost.object == thing.id; }))
            continue;
        ghosts.push_back({object->id, object->kind, object->size, {object->cell()}});
        lengths.push_back(trailLength(object->drive));
    }
    // The level has started, no key is down, and only the ghosts move.
    world.tick = std::max<std::int64_t>(world.tick, 1);
    world.keys = {};
    for (Object& object : world.awake)
        if (!anyOf(ghosts, [&](const Ghost& ghost) { return ghost.object == object.id; }))
            object.drive.stop();

    bool growing = !ghosts.empty();
    for (int ticks = 0; growing && ticks < mostTicks; ++ticks) {
        TickResult result = tick(std::move(world), rules, {}, {.list = false});
        world = std::move(result.world);
        growing = false;
        for (std::size_t index = 0; index < ghosts.size() && result.runaway == RuleId::None; ++index) {
            std::vector<Cell>& trail = ghosts[index].trail;
            const std::optional<Object> object = world.find(Thing{.id = ghosts[index].object});
            if (!object || trail.size() >= lengths[index])
                continue;
            if (object->cell() != trail.back())
                trail.push_back(object->cell());
            growing = world.standing == Standing::Playing;
        }
    }
    return ghosts;
}

} // namespace

Result<Preview> preview(const Question& question, const Answer& answer) {
    return taughtBy(question, answer).map([&](Taught taught) {
        const Rulebook rules(std::move(taught.game));
        std::vector<const Rule*> shown;
        for (const RuleId id : taught.rules)
            if (const Rule* rule = rules.game().rule(id);
                anyAction(*rule, [](const Action&) { return true; }))
                shown.push_back(rule);
        const bool quiet = shown.empty();
        if (quiet)
            shown.push_back(rules.game().rule(taught.rules.front()));

        Preview result;
        World world = question.sketch.asked();
        Scene scene(world, rules);
        std::vector<Sentence> sentences;
        std::vector<Sentence> effects;
        std::vector<Thing> moved;
        for (const Rule* rule : shown) {
            sentences.push_back(describe(*rule, rules.game()));
            effects.push_back(describeEffect(*rule, rules.game()));
            for (const KindId kind : kindsCoveredBy(*rule, rules))
                addOnce(result.covered, kind);
            std::ranges::copy(play(*rule, question.about.event, scene), std::back_inserter(moved));
        }
        scene.settle();
        if (quiet && taught.rules.size() > 1) {
            sentences = {"When the level starts, nothing happens."};
            result.covered.clear();
        }
        for (const Sentence& sentence : sentences)
            result.words =
                result.words == Sentence() ? sentence : Sentence::fill("{0} {1}", {result.words, sentence});
        result.effect = Sentence::list(effects);
        result.ghosts = ghostsOf(std::move(world), moved, rules);
        return result;
    });
}

} // namespace understudy
