#include "core/engine/keyboard.h"

#include "core/actions/perform.h"
#include "core/engine/consequences.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Plays those actions of the held keys' rules that `wanted` picks, newest key first, on each thing of
/// their kind whose drive is `ready` for them.
template <typename Wanted, typename Ready> void replayHeldKeys(Scene& scene, Wanted wanted, Ready ready) {
    const std::span<const Key> held = scene.world().keys.oldestFirst();
    for (std::size_t left = held.size(); left > 0; --left) {
        const Key key = held[left - 1];
        const Rule* rule = scene.rules().forPress(key);
        if (!rule || !anyAction(*rule, wanted))
            continue;
        const Event event{.cause = Cause::Press, .key = key};
        const Outcome* outcome = chooseOutcome(*rule, event, scene);
        if (!outcome)
            continue;
        Performance performance{scene, event};
        for (const Action& action : *outcome) {
            if (!wanted(action))
                continue;
            for (const Thing& thing : scene.all(action.role.group)) {
                const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
                if (!slot || ready(scene.world().awake[*slot].drive))
                    performOn(thing, action, performance);
            }
        }
    }
}

} // namespace

bool repeatsWhileHeld(const Action& action) {
    return action.role.who == Role::Who::All && action.verb->aspect == Aspect::Errand &&
           !action.verb->whileHeld;
}

void Keyboard::beforeHops(std::span<const KeyChange> input) {
    for (const KeyChange change : input) {
        if (referee_.halted())
            return;
        if (change.down)
            press(change.key);
        else if (contains(pressed_, change.key))
            addOnce(tapped_, change.key);
        else
            release(change.key);
    }
    if (!referee_.halted())
        repeatHeldSteps();
}

void Keyboard::afterHops() {
    for (const Key key : tapped_)
        if (!referee_.halted())
            release(key);
}

void Keyboard::press(Key key) {
    if (std::erase(tapped_, key) > 0)
        release(key);
    if (!scene_.world().keys.press(key))
        return;
    pressed_.push_back(key);
    referee_.raise({.cause = Cause::Press, .key = key}, Asks::Yes);
    followUp(referee_);
}

std::vector<std::pair<KindId, Asks>> Keyboard::steeredBy(Key key) const {
    const Rulebook& rules = scene_.rules();
    std::vector<std::pair<KindId, Asks>> steered;
    const Rule* rule = rules.forPress(key);
    if (!rule)
        return steered;
    forEachAction(*rule, [&](const Action& action) {
        if (action.role.who != Role::Who::All || !action.verb->movesIt())
            return;
        // A kind's release rule is about the keys that set it going. Letting go of its jump must not stop it.
        for (const KindId kind : rules.game().membersOf(action.role.group))
            if (launches(action) || !rules.traits(kind).launched)
                addOnce(steered, std::pair(kind, launches(action) ? Asks::Yes : Asks::No));
    });
    return steered;
}

void Keyboard::release(Key key) {
    if (!scene_.world().keys.release(key))
        return;
    for (const auto& [kind, asks] : steeredBy(key)) {
        const std::vector<Thing> things = scene_.all(Group::of(kind));
        if (things.empty())
            continue;
        const Event event{.cause = Cause::Release, .mover = things.front(), .key = key};
        referee_.raise(event, asks);
        if (!referee_.halted() && scene_.rules().match(event).rule != nullptr)
            resumeHeldCourse(kind);
    }
    followUp(referee_);
}

void Keyboard::resumeHeldCourse(KindId kind) {
    const auto launchesKind = [&](const Action& action) {
        return action.role.who == Role::Who::All && launches(action) &&
               scene_.rules().covers(action.role.group, kind);
    };
    replayHeldKeys(scene_, launchesKind, [](const Drive& drive) { return !drive.movesByItself(); });
}

void Keyboard::repeatHeldSteps() {
    replayHeldKeys(scene_, repeatsWhileHeld, [](const Drive& drive) {
        return !drive.hasErrand() && drive.hopWait <= 0 && drive.retryWait <= 0;
    });
    if (scene_.rules().hasOffGrid())
        replayHeldKeys(
            scene_,
            [](const Action& action) { return action.role.who == Role::Who::All && action.verb->whileHeld; },
            [](const Drive&) { return true; });
}

} // namespace understudy
