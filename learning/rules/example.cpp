#include "learning/rules/example.h"

#include "core/actions/perform.h"
#include "core/actions/remarks.h"
#include "core/model/lists.h"
#include "learning/rules/showing.h"

namespace understudy {
namespace {

Aspect aspectOf(const Readings& readings) { return readings.front().verb->aspect; }

/// The rule's earlier actions become parts with one reading each. A new sound or message replaces the old.
Parts withBesides(Parts parts, const Outcome& besides) {
    const auto spawns = static_cast<int>(std::ranges::count(
        besides, Aspect::Arrival, [](const Action& action) { return action.verb->aspect; }));
    const auto renumber = [&](Role* role) {
        if (role != nullptr && role->who == Role::Who::Added)
            role->spawn += spawns;
    };
    Parts all;
    for (const Action& action : besides)
        if (!remarkOf(action) ||
            !anyOf(parts, [&](const Readings& part) { return part.front().verb == action.verb; }))
            all.push_back({action});
    for (Readings& readings : parts) {
        for (Action& action : readings) {
            renumber(&action.role);
            for (Value& value : action.values)
                renumber(std::get_if<Role>(&value));
        }
        all.push_back(std::move(readings));
    }
    std::ranges::stable_sort(all, {}, aspectOf);
    return all;
}

/// A height that the maker has set holds for the same jump from any footing.
Action withTunedHeight(Action action, const Rule& rule) {
    for (const auto& [shown, chosen] : rule.tunedActions)
        if (action.verb->aspect == Aspect::Impulse && shown.verb == action.verb &&
            shown.role == action.role && shown.values.front() == action.values.front())
            action.values.front() = chosen.values.front();
    return action;
}

Parts tuned(Parts parts, const Rule& rule) {
    for (Readings& readings : parts) {
        Readings turned;
        for (const Action& action : readings) {
            const auto* tuning =
                findIf(rule.tunedActions, [&](const Tuning<Action>& held) { return held.shown == action; });
            addOnce(turned, withTunedHeight(tuning ? tuning->chosen : action, rule));
        }
        readings = std::move(turned);
    }
    return parts;
}

Parts dubbed(Parts parts, DemonstrationId example, const Rule& rule) {
    for (const Dub& dub : rule.dubs) {
        if (dub.example != example)
            continue;
        std::erase_if(parts, [&](const Readings& part) { return isRemarkOf(dub.remark.form, part.front()); });
        if (!dub.remark.text.empty())
            parts.push_back({actionOf(dub.remark)});
        std::ranges::stable_sort(parts, {}, aspectOf);
    }
    return parts;
}

/// The aims that hold even when the dice say no; none if no dice say "sometimes".
std::optional<std::vector<Aim>> certainAims(std::vector<Aim> aims, const Sketch& sketch) {
    if (contains(sketch.gestures(), Gesture(gesture::Dice{ObjectId::None, gesture::Dice::How::Sometimes})))
        return std::vector<Aim>();
    const std::size_t dropped = std::erase_if(aims, [&](const Aim& aim) {
        const Trace* trace = sketch.traceOf(aim.object.id);
        return trace != nullptr && trace->sometimes;
    });
    return dropped > 0 ? std::optional(std::move(aims)) : std::nullopt;
}

Result<Example> exampleOf(const Showing& showing, const Demonstration& shown, const Lesson& whole,
                          const Rule& rule) {
    const Lesson lesson{showing.event, whole.sketch, whole.rules, whole.repeat, whole.id, whole.precedents};
    const Latitude latitude = shown.id == rule.examples.front() ? Latitude::Loose : Latitude::Strict;
    const auto read = [&](const std::vector<Aim>& aims) {
        return partsOf(aims, lesson, latitude).map([&](Parts parts) {
            return tuned(withBesides(std::move(parts), shown.besides), rule);
        });
    };
    return read(showing.aims).map([&](Parts parts) {
        Example example{{showing.event, shown.world, shown.id},
                        dubbed(std::move(parts), shown.id, rule),
                        std::nullopt,
                        shown.answer.stance};
        if (const auto certain = certainAims(showing.aims, lesson.sketch); certain && !showing.aims.empty())
            example.otherwise = read(*certain).value_or(Parts());
        if (example.otherwise && !example.otherwise->empty())
            example.otherwise = dubbed(std::move(*example.otherwise), shown.id, rule);
        return example;
    });
}

/// The readings of the first few examples. Later ones that are like those have the same.
std::vector<Action> precedentsIn(const Evidence& evidence, const Rulebook& rules) {
    constexpr std::size_t most = 48;
    std::vector<Action> precedents;
    for (const Example& example :
         rules.hasOffGrid() ? std::span(evidence.examples) : std::span<const Example>())
        for (const Readings& readings : example.parts)
            for (const Action& reading : readings)
                if (precedents.size() < most)
                    addOnce(precedents, reading);
    return precedents;
}

Result<> gather(const Demonstration& shown, const Rule& rule, const Rulebook& rules, Evidence& evidence) {
    const Result<Sketch> sketch = Sketch::of(shown.world, shown.answer.gestures, rules);
    if (!sketch)
        return tl::make_unexpected(sketch.error());
    const Event event = orientedTo(rule.trigger, shown.event, shown.world, rules);
    Lesson lesson{event, *sketch, rules, shown.answer.repeat, shown.id};
    const std::vector<Showing> showings = showingsOf(lesson);
    for (const Showing& showing : showings) {
        if (showings.size() > 1 && !isAbout(rule.trigger, showing.event, rules))
            continue;
        const std::vector<Action> precedents = precedentsIn(evidence, rules);
        lesson.precedents = precedents;
        Result<Example> example = exampleOf(showing, shown, lesson, rule);
        if (!example)
            return tl::make_unexpected(example.error());
        evidence.examples.push_back(std::move(*example));
    }
    lesson.precedents = {};
    for (Event& alone : leftAloneIn(lesson, rule.trigger))
        evidence.leftAlone.push_back({std::move(alone), shown.world, shown.id});
    return {};
}

} // namespace

Result<Evidence> evidenceFor(const Rule& rule, const Rulebook& rules) {
    Evidence evidence;
    for (const DemonstrationId id : rule.examples) {
        const Demonstration* shown = rules.game().demonstration(id);
        if (shown == nullptr || shown->event.cause != rule.trigger.cause)
            continue;
        // Other rules may have changed how an old example reads. It must not bar every later correction.
        if (const Result<> gathered = gather(*shown, rule, rules, evidence);
            !gathered && id == rule.examples.back())
            return tl::make_unexpected(gathered.error());
    }
    if (evidence.examples.empty())
        return refusal("This rule was not learned by showing. Forget it, and the game will ask.");
    return evidence;
}

bool isAbout(const Trigger& trigger, const Event& event, const Rulebook& rules) {
    const auto fills = [&](Group group, const Thing& thing) {
        return thing.exists() ? rules.covers(group, thing.kind) : group == Group{};
    };
    if (event.cause == Cause::Pattern && !event.mover.exists())
        return trigger.subject == Group{} && trigger.other == event.group;
    return fills(trigger.subject, event.mover) && fills(trigger.other, event.other);
}

Event orientedTo(const Trigger& trigger, const Event& event, World world, const Rulebook& rules) {
    if (!isMutual(event.cause) || isAbout(trigger, event, rules))
        return event;
    const Event turned = swapped(event, Scene(world, rules));
    return isAbout(trigger, turned, rules) ? turned : event;
}

} // namespace understudy
