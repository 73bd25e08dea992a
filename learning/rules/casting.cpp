#include "learning/rules/casting.h"

#include "core/model/lists.h"
#include "learning/rules/habits.h"

namespace understudy {
namespace {

constexpr int neighbourGap = 2;

/// The nearest, and of those one that moves. Backdrops come last.
template <typename Wanted>
Thing nearestTo(Area site, std::vector<Thing> things, const Rulebook& rules, Wanted wanted) {
    std::erase_if(things, [&](const Thing& thing) { return !wanted(thing); });
    const auto remoteness = [&](const Thing& thing) {
        return std::tuple(rules.kind(thing.kind).backdrop, hopsBetween(thing.area(), site),
                          !rules.traits(thing.kind).mobile);
    };
    return things.empty() ? Thing{} : std::ranges::min(things, {}, remoteness);
}

Thing likeliestHost(Area site, const Lesson& lesson) {
    return nearestTo(site, lesson.sketch.asked().thingsIn(site.grown(1)), lesson.rules,
                     [&](const Thing& thing) {
                         return !lesson.rules.kind(thing.kind).backdrop || thing.area().overlaps(site);
                     });
}

/// What the object is when the aim's action picks it out.
KindId kindPickedFor(const Aim& aim) { return aim.aspect == Aspect::Identity ? aim.object.kind : aim.kind; }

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
        if (aim.aspect == Aspect::Passage)
            return {{Role::Who::Mover}};
        if (aim.anyOne)
            return familyFirst(groupRoles(Role::Who::One, aim.object.kind));
        if (aim.all)
            return familyFirst(groupRoles(Role::Who::All, kindPickedFor(aim)));
        if (showsWholeKind(aim))
            return groupRoles(Role::Who::All, kindPickedFor(aim));
        if (hasMover() && aim.object.id == event_.mover.id)
            return {{Role::Who::Mover}};
        if (aim.object.id == event_.other.id)
            return {{Role::Who::Other}};
        return bystanderRoles(aim);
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

    std::vector<Role> groupRoles(Role::Who who, KindId kind) const {
        std::vector<Role> roles{{who, Group::of(kind)}};
        addOnce(roles, Role{who, lesson_.rules.game().kinOf(kind)});
        return roles;
    }

    static std::vector<Role> familyFirst(std::vector<Role> roles) {
        std::ranges::reverse(roles);
        return roles;
    }

    /// What a bystander may be the neighbour of: the mover or, for a key, what the keys move.
    Thing hostOf(const Thing& object) const {
        if (hasMover())
            return gapBetween(object.area(), event_.mover.area()) <= neighbourGap ? event_.mover : Thing{};
        if (event_.cause != Cause::Press || lesson_.rules.traits(object.kind).steered ||
            lesson_.sketch.asked().hasExactly(1, object.kind))
            return {};
        const std::vector<Thing> near = lesson_.sketch.asked().thingsIn(object.area().grown(1));
        const Thing* steered =
            findIf(near, [&](const Thing& thing) { return lesson_.rules.traits(thing.kind).steered; });
        return steered ? *steered : Thing{};
    }

    /// One of many stands for them all, unless it is somebody's neighbour.
    std::vector<Role> bystanderRoles(const Aim& aim) const {
        std::vector<Role> roles = groupRoles(Role::Who::All, kindPickedFor(aim));
        const Thing host = hostOf(aim.object);
        if (!host.exists())
            return roles;
        const Role fixed{.who = Role::Who::Neighbour,
                         .group = Group::of(kindPickedFor(aim)),
                         .offset = aim.object.cell() - host.cell(),
                         .anchor = hasMover() ? Group{} : Group::of(host.kind)};
        std::vector<Role> near{fixed};
        Role& kin = near.emplace_back(fixed);
        kin.group = lesson_.rules.game().kinOf(fixed.group.kind());
        // A family may be diggable clay and concrete, so for a key the kind comes first.
        if (kin == fixed)
            near.pop_back();
        else if (hasMover())
            std::ranges::reverse(near);
        if (!host.facing.isDiagonal() && !fixed.offset.isZero() && !fixed.offset.isDiagonal()) {
            Role turning = near.front();
            turning.turns = true;
            turning.offset = turnedFrom(host.facing, fixed.offset);
            near.insert(aimsBy(host, turning.offset, lesson_.rules) ? near.begin() : near.end(), turning);
        }
        roles.insert(roles.begin(), near.begin(), near.end());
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
        const Area site{aim.cell, lesson_.rules.kind(aim.kind).size};
        if (aim.where || showsInk(aim.object, lesson_))
            return {Role{}};
        if (aim.anyOne)
            if (const Thing host = likeliestHost(site, lesson_); host.exists())
                return familyFirst(groupRoles(Role::Who::One, host.kind));
        if (const Aim& first = aims_.front();
            (first.where || first.anyOne) && first.object.id != aim.object.id)
            return {addedRole(first.object)};
        std::vector<Role> roles{Role{}};
        if (event_.other.exists())
            roles.push_back({Role::Who::Other});
        if (hasMover())
            roles.push_back({Role::Who::Mover});
        for (const Thing& near : lesson_.sketch.asked().thingsIn(site.grown(neighbourGap))) {
            if (!takesPart(near, event_) &&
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

Thing anchorOf(const Role& role, Area site, const Lesson& lesson) {
    switch (role.who) {
    case Role::Who::Mover:
        return lesson.event.mover;
    case Role::Who::Other:
        return lesson.event.other;
    case Role::Who::Added: {
        const Trace* first = findIf(lesson.sketch.traces(), [](const Trace& trace) {
            return trace.added && !trace.deleted && (trace.where || trace.anyOne);
        });
        Thing anchor = first ? first->before : Thing{};
        if (first != nullptr && first->put)
            anchor.position = Point::of(*first->put) + first->fine;
        return anchor;
    }
    default:
        return nearestTo(site, lesson.sketch.asked().thingsIn(site.grown(neighbourGap)), lesson.rules,
                         [&](const Thing& thing) { return lesson.rules.covers(role.group, thing.kind); });
    }
}

} // namespace understudy
