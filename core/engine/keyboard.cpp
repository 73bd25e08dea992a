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
            for (const Thing& thing : scene.lineUp(action.role.group)) {
                const std::optional<Scene::Slot> slot = scene.slotOf(thing.id);
                if (!slot || ready(scene.world().awake[*slot].drive))
                    performOn(thing, action, performance);
            }
        }
    }
}

bool isReadyToStep(const Drive& drive) {
    return !drive.hasErrand() && drive.hopWait <= 0 && drive.retryWait <= 0;
}

/// For most of the time that a key is held, all that it moves is busy, and its rule need not be looked at.
bool mayRepeat(Key key, const Scene& scene) {
    const Rulebook::KeyTraits& traits = scene.rules().traits(key);
    const auto anyIsReady = [&](KindId kind) {
        return scene.world().resting.anyOfKind(kind, [](const Thing&) { return true; }) ||
               anyOf(scene.world().awake, [&](const Object& object) {
                   return object.kind == kind && isReadyToStep(object.drive);
               });
    };
    return anyOf(traits.repeatsOn, [&](Group group) {
        return traits.draws || anyOf(scene.rules().membersOf(group), anyIsReady);
    });
}

} // namespace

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
    if (!referee_.halted() && !scene_.world().keys.oldestFirst().empty())
        repeatHeldSteps();
}

void Keyboard::afterHops() {
    for (const Key key : tapped_)
        if (!referee_.halted())
            release(key);
}

void Keyboard::press(Key key) {
    if (contains(tapped_, key)) {
        tapped_.eraseIf([key](Key tapped) { return tapped == key; });
        release(key);
    }
    if (!scene_.world().keys.press(key))
        return;
    pressed_.push_back(key);
    referee_.raise({.cause = Cause::Press, .key = key}, Asks::Yes);
    followUp(referee_);
}

void Keyboard::release(Key key) {
    if (!scene_.world().keys.release(key))
        return;
    for (const auto& [kind, launched] : scene_.rules().traits(key).steers) {
        const Event event{.cause = Cause::Release, .mover = scene_.first(Group::of(kind)), .key = key};
        if (!event.mover.exists())
            continue;
        referee_.raise(event, launched ? Asks::Yes : Asks::No);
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
    if (anyOf(scene_.world().keys.oldestFirst(), [&](Key key) { return mayRepeat(key, scene_); }))
        replayHeldKeys(scene_, repeatsWhileHeld, isReadyToStep);
    if (scene_.rules().hasOffGrid())
        replayHeldKeys(
            scene_,
            [](const Action& action) { return action.role.who == Role::Who::All && action.verb->whileHeld; },
            [](const Drive&) { return true; });
}

} // namespace understudy
