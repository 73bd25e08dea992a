#include "learning/rules/casting.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr int neighbourGap = 2;

class Caster {
public:
    Caster(const std::vector<Aim>& aims, const Lesson& lesson)
        : aims_(aims), lesson_(lesson), event_(lesson.event) {}

    std::vector<Role> rolesFor(const Aim& aim) const {
        if (aim.aspect == Aspect::Arrival)
            return anchorsFor(aim);
        if (!aim.object.exists())
            return {Role{}};
        if (aim.isAdded)
            return {addedRole(aim.object)};
        if (event_.cause == Cause::Start && hasMover() && aim.object.kind == event_.mover.kind)
            return {{Role::Who::Mover}};
        if (aim.aspect != Aspect::Passage && showsWholeKind(aim))
            return wholeKindRoles(aim.object.kind);
        if (hasMover() && aim.object.id == event_.mover.id)
            return {{Role::Who::Mover}};
        if (aim.object.id == event_.other.id)
            return {{Role::Who::Other}};
        return bystanderRoles(aim.object);
    }

private:
    /// The mover of a `release` only stands for its kind.
    bool hasMover() const { return event_.mover.exists() && event_.cause != Cause::Release; }

    /// Whether every one of the kind was shown, and some of them took no part in the event.
    bool showsWholeKind(const Aim& aim) const {
        std::vector<ObjectId> shown;
        for (const Aim& other : aims_)
            if (other.aspect == aim.aspect && other.object.exists() && other.object.kind == aim.object.kind &&
                !other.isAdded)
                addOnce(shown, other.object.id);
        const auto standsBy = [&](ObjectId id) { return id != event_.mover.id && id != event_.other.id; };
        return anyOf(shown, standsBy) && lesson_.sketch.asked().hasExactly(shown.size(), aim.object.kind);
    }

    std::vector<Role> wholeKindRoles(KindId kind) const {
        std::vector<Role> roles{{Role::Who::All, Group::of(kind)}};
        addOnce(roles, Role{Role::Who::All, lesson_.rules.game().kinOf(kind)});
        return roles;
    }

    /// One of many stands for them all, unless it is next to the mover.
    std::vector<Role> bystanderRoles(const Thing& object) const {
        std::vector<Role> roles = wholeKindRoles(object.kind);
        if (hasMover() && gapBetween(object.area(), event_.mover.area()) <= neighbourGap)
            roles.insert(roles.begin(), {Role::Who::Neighbour, lesson_.rules.game().kinOf(object.kind),
                                         object.cell() - event_.mover.cell()});
        return roles;
    }

    Role addedRole(const Thing& object) const {
        const auto arrival =
            std::ranges::find_if(aims_, [&](const Aim& aim) { return aim.object.id == object.id; });
        // Arrivals come first, so this is also its number among them.
        return {Role::Who::Added, Group::of(arrival->kind), {}, static_cast<int>(arrival - aims_.begin())};
    }

    /// What a new thing may be placed relative to.
    std::vector<Role> anchorsFor(const Aim& aim) const {
        std::vector<Role> roles{Role{}};
        if (event_.other.exists())
            roles.push_back({Role::Who::Other});
        if (hasMover())
            roles.push_back({Role::Who::Mover});
        const Area site{aim.cell, lesson_.rules.kind(aim.kind).size};
        for (const Thing& near : lesson_.sketch.asked().thingsIn(site.grown(neighbourGap))) {
            const bool takesPart = near.id == event_.other.id || (hasMover() && near.id == event_.mover.id);
            if (!takesPart &&
                (lesson_.rules.traits(near.kind).steered || lesson_.sketch.asked().hasExactly(1, near.kind)))
                addOnce(roles, Role{Role::Who::All, Group::of(near.kind)});
        }
        return roles;
    }

    const std::vector<Aim>& aims_;
    const Lesson& lesson_;
    const Event& event_;
};

bool belongsWith(const Casting& casting, const Aim& aim, const Role& role) {
    const Aim& first = casting.aims.front();
    return first.aspect == aim.aspect && aim.aspect != Aspect::Arrival && casting.roles.front() == role &&
           first.count.counter == aim.count.counter &&
           !anyOf(casting.aims, [&](const Aim& held) { return held.object.id == aim.object.id; });
}

} // namespace

std::vector<Casting> cast(const std::vector<Aim>& aims, const Lesson& lesson) {
    const Caster caster(aims, lesson);
    std::vector<Casting> castings;
    for (const Aim& aim : aims) {
        std::vector<Role> roles = caster.rolesFor(aim);
        if (Casting* shared =
                findIf(castings, [&](const Casting& held) { return belongsWith(held, aim, roles.front()); }))
            shared->aims.push_back(aim);
        else
            castings.push_back({{aim}, std::move(roles)});
    }
    return castings;
}

int gapBetween(Area a, Area b) {
    return std::max({0, a.at.x - b.right() + 1, b.at.x - a.right() + 1, a.at.y - b.bottom() + 1,
                     b.at.y - a.bottom() + 1});
}

} // namespace understudy
