#include "core/engine/motion/free_motion.h"

#include "core/engine/consequences.h"
#include "core/engine/motion/free_move.h"
#include "core/engine/motion/intent.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Decides who goes when.
class Marshal {
public:
    explicit Marshal(Referee& referee) : referee_(referee), scene_(referee.scene()) {}

    void run();

private:
    using Slot = Scene::Slot;

    Object& at(Slot slot) { return scene_.world().awake[slot]; }
    bool isFree(Slot slot);
    std::vector<Slot> waitingMovers();
    std::optional<Slot> leaverAhead(Slot slot);
    void moveAfterLeavers(Slot first);

    Referee& referee_;
    Scene& scene_;
    std::vector<bool> hasGone_;
};

bool Marshal::isFree(Slot slot) {
    const Object& object = at(slot);
    return object.exists() && !object.isPiece() && scene_.rules().kind(object.kind).motion == Motion::Free;
}

std::vector<Marshal::Slot> Marshal::waitingMovers() {
    hasGone_.resize(scene_.world().awake.size());
    std::vector<Slot> slots;
    for (Slot slot = 0; slot < hasGone_.size(); ++slot)
        if (const Drive& drive = at(slot).drive;
            !hasGone_[slot] && isFree(slot) && (drive.flight || drive.hasErrand() || drive.movesByItself()))
            slots.push_back(slot);
    std::sort(slots.begin(), slots.end(), [&](Slot a, Slot b) { return comesBefore(at(a), at(b)); });
    return slots;
}

std::optional<Marshal::Slot> Marshal::leaverAhead(Slot slot) {
    if (!isFree(slot))
        return std::nullopt;
    const Hull hull = hullOf(at(slot), scene_.rules());
    const Point move = cappedAt(plannedMove(at(slot), scene_), fixedOf(16));
    std::optional<Slot> first;
    scene_.forEachAwakeIn(hull.cells(move).grown(1), [&](Slot other) {
        if (other < hasGone_.size() && !hasGone_[other] && isFree(other) && at(other).drive.flight &&
            (!first || comesBefore(at(other), at(*first))) &&
            impactOf(hull, move, hullOf(at(other), scene_.rules())) &&
            along(plannedMove(at(other), scene_), unitOf(move)) > 0)
            first = other;
    });
    return first;
}

/// Whatever is ahead and going the same way goes first, so that a mover can follow close behind it.
void Marshal::moveAfterLeavers(Slot first) {
    hasGone_[first] = true;
    std::vector<Slot> queue{first};
    while (!queue.empty() && !referee_.halted()) {
        const Slot slot = queue.back();
        if (const std::optional<Slot> leaver = leaverAhead(slot)) {
            hasGone_[*leaver] = true;
            queue.push_back(*leaver);
            continue;
        }
        queue.pop_back();
        if (isFree(slot))
            moveFreely(referee_, slot);
        followUp(referee_);
    }
}

void Marshal::run() {
    const auto marchesIntoSomething = [&](Slot slot) {
        return scene_.rules().traits(at(slot).kind).marches && isAboutToStop(at(slot), scene_);
    };
    // What is pushed, or fired, moves in the same tick. What that in turn sets off waits for the next.
    for (int round = 0; round < 2 && !referee_.halted(); ++round) {
        std::vector<Slot> slots = waitingMovers();
        for (const Slot slot : slots)
            formIntent(at(slot), scene_);
        // They must turn the rest before any has moved, or the ranks would shear.
        if (anyOf(slots, marchesIntoSomething))
            std::stable_partition(slots.begin(), slots.end(), marchesIntoSomething);
        for (const Slot slot : slots)
            if (!hasGone_[slot])
                moveAfterLeavers(slot);
    }
}

} // namespace

void moveFreeThings(Referee& referee) { Marshal(referee).run(); }

} // namespace understudy
