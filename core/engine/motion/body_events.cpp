#include "core/engine/motion/body_events.h"

#include "core/engine/consequences.h"
#include "core/engine/motion/grazes.h"
#include "core/model/lists.h"

#include <tuple>

namespace understudy {
namespace {

class Herald {
public:
    Herald(Referee& referee, std::span<Stride> strides)
        : referee_(referee), scene_(referee.scene()), rules_(scene_.rules()), strides_(strides) {}

    void run();

private:
    Object& objectOf(const Stride& stride) { return scene_.world().awake[stride.slot]; }
    bool isStill(const Stride& stride) {
        return objectOf(stride).exists() && objectOf(stride).position == stride.after.position;
    }
    Point courseOf(const Stride& stride);
    bool isStillBeside(const Stride& stride, const Brush& brush) const;
    void keepNews(Stride& stride);
    std::vector<Graze> grazesOf(const Stride& stride) const;
    bool speaksFor(const Stride& stride, const Contact& contact) const;
    Asks asksOf(const Thing& body, const Thing& other) const;
    void raiseContact(const Stride& stride, const Contact& contact);

    Referee& referee_;
    Scene& scene_;
    const Rulebook& rules_;
    std::span<Stride> strides_;
    /// By slot: the index of its stride.
    std::vector<std::optional<std::size_t>> strideAt_;
};

/// A walker means to go along, however it is falling.
Point Herald::courseOf(const Stride& stride) {
    const Drive& drive = objectOf(stride).drive;
    return drive.heading.isZero() ? unitOf(stride.velocity) : drive.exactHeading();
}

/// A contact can slacken for a tick without having ended.
bool Herald::isStillBeside(const Stride& stride, const Brush& brush) const {
    constexpr Fixed beside = fixedOne / 64;
    const Hull hull = hullOf(stride.after, rules_);
    if (!brush.kind) {
        const Hull board = Hull::of(scene_.world().area());
        const Point side = Point::of(brush.side);
        return board.reachAlong(side) - along(hull.centre - board.centre, side) - hull.reachAlong(side) <
               beside;
    }
    return anyOf(stride.around.things, [&](const Thing& seen) {
        const Thing* other = seen.kind == brush.kind ? scene_.find(seen) : nullptr;
        if (other == nullptr)
            return false;
        const Gap gap = gapOf(hull, hullOf(*other, rules_));
        return gap.width < beside && nearestSide(gap.normal) == brush.side;
    });
}

/// Brings the body's brushes up to date, and leaves only the contacts that are new.
void Herald::keepNews(Stride& stride) {
    std::vector<Brush>& brushes = objectOf(stride).drive.flight.edit().brushes;
    std::erase_if(brushes, [&](const Brush& brush) {
        return !anyOf(stride.contacts, [&](const Contact& contact) { return contact.brush() == brush; }) &&
               !isStillBeside(stride, brush);
    });
    std::erase_if(stride.contacts, [&](const Contact& contact) {
        const bool isOld = contains(brushes, contact.brush());
        addOnce(brushes, contact.brush());
        return isOld;
    });
    // The top of the board does not hold what will fall back.
    const auto topOf = [&](const Thing& thing) { return thing.centre().y - hullOf(thing, rules_).reach().y; };
    if (stride.after.position.y < fixedOf(rules_.overhang()) && rules_.kind(stride.after.kind).falls() &&
        topOf(stride.before) >= -skin && topOf(stride.after) < -skin)
        stride.contacts.push_back({{}, {0, -fixedOne}});
}

/// Two bodies have moved at once, so only one of them tells of their touch: the player, or else the faster.
std::vector<Graze> Herald::grazesOf(const Stride& stride) const {
    const auto rankOf = [&](const Stride& of) {
        return std::tuple(rules_.traits(of.before.kind).steered,
                          lengthOf(of.after.position - of.before.position), of.before.position, &of);
    };
    std::vector<Graze> grazes;
    const Sweep own{innerHullOf(stride.before, rules_), innerHullOf(stride.after, rules_)};
    const std::vector<ObjectId>& passing = scene_.world().awake[stride.slot].drive.flight->passing;
    for (const Thing& other : stride.around.things) {
        if (collide(stride.before, other, rules_) && !contains(passing, other.id))
            continue;
        const std::optional<Scene::Slot> slot =
            isBody(other, rules_) ? scene_.slotOf(other.id) : std::nullopt;
        const std::optional<std::size_t> index = slot ? strideAt_[*slot] : std::nullopt;
        const Stride* others = index ? &strides_[*index] : nullptr;
        const auto seesIt = [&](const Thing& thing) { return thing.id == stride.before.id; };
        if (others != nullptr && rankOf(stride) < rankOf(*others) && anyOf(others->around.things, seesIt))
            continue;
        const Thing& now = others ? others->after : other;
        noteGraze(grazes, stride.before, own, now,
                  {innerHullOf(others ? others->before : other, rules_), innerHullOf(now, rules_)}, scene_);
    }
    return grazes;
}

/// Of two bodies that meet, each that has a rule for it has run into the other. With no rule, only one has,
/// so that there is one question: the player, or else the one that came on faster.
bool Herald::speaksFor(const Stride& stride, const Contact& contact) const {
    if (!contact.stride)
        return true;
    const Stride& other = strides_[*contact.stride];
    const Rule* own = rules_.match({Cause::Blocked, stride.after, other.after}).rule;
    const Rule* others = rules_.match({Cause::Blocked, other.after, stride.after}).rule;
    const Fixed onset = along(stride.velocity, contact.normal);
    const Fixed othersOnset = -along(other.velocity, contact.normal);
    if (own != others)
        return own != nullptr;
    if (own != nullptr)
        return onset > 0 || onset > othersOnset;
    return std::tuple(rules_.traits(stride.after.kind).steered, onset, other.after.position) >
           std::tuple(rules_.traits(other.after.kind).steered, othersOnset, stride.after.position);
}

/// Landing, stacking and being held by walls need no teaching.
Asks Herald::asksOf(const Thing& body, const Thing& other) const {
    const bool matters = !other.exists() || rules_.traits(other.kind).mobile ||
                         (isBody(other, rules_) && rules_.traits(body.kind).mobile);
    const bool isAnswered = other.exists() && rules_.match({Cause::Blocked, other, body}).rule != nullptr;
    return matters && !isAnswered ? Asks::Yes : Asks::No;
}

void Herald::raiseContact(const Stride& stride, const Contact& contact) {
    const Thing* other = scene_.find(contact.other);
    if (!isStill(stride) || (contact.other.exists() && other == nullptr) || !speaksFor(stride, contact))
        return;
    const Point course = courseOf(stride);
    const Cell side = contact.brush().side;
    const bool drops = other == nullptr && side.y > 0 && rules_.kind(stride.after.kind).falls();
    const Event event{.cause = other ? Cause::Blocked : Cause::Edge,
                      .mover = objectOf(stride).thing(),
                      .other = other ? *other : Thing{},
                      .direction = Cell{side.x != 0 ? side.x : nearestWay(course).x,
                                        side.y != 0 ? side.y : nearestWay(course).y},
                      .side = side,
                      .allSides = side,
                      .value = drops ? fallsOff : 0,
                      .course = course,
                      .normal = contact.normal};
    const bool passes = referee_.raise(event, asksOf(event.mover, event.other)).passes;
    if (!objectOf(stride).exists() || !objectOf(stride).drive.flight)
        return;
    Flight& flight = objectOf(stride).drive.flight.edit();
    // What is wrapped round keeps its brushes, unlike what is put somewhere. It keeps its speed too.
    if (!event.other.exists() && !isStill(stride) && std::erase(flight.brushes, contact.brush()) > 0)
        flight.velocity = stride.velocity;
    if (!event.other.exists() || !isStill(stride))
        return;
    if (passes) {
        flight.passing.push_back(event.other.id);
        flight.velocity = stride.velocity;
    }
    // If that one has gone, the next of its kind is news.
    const Thing* now = scene_.find(event.other);
    if (passes || now == nullptr || now->kind != event.other.kind)
        std::erase(flight.brushes, contact.brush());
}

void Herald::run() {
    strideAt_.resize(scene_.world().awake.size());
    for (std::size_t index = 0; index < strides_.size(); ++index)
        strideAt_[strides_[index].slot] = index;
    // All of it is found before any rule acts.
    std::vector<std::pair<const Stride*, std::vector<Graze>>> news;
    for (Stride& stride : strides_) {
        keepNews(stride);
        std::vector<Graze> grazes = grazesOf(stride);
        if (!grazes.empty() || !stride.contacts.empty())
            news.emplace_back(&stride, std::move(grazes));
    }
    std::stable_sort(news.begin(), news.end(), [](const auto& a, const auto& b) {
        return comesBefore(a.first->after, b.first->after);
    });
    for (auto& each : news) {
        const Stride& stride = *each.first;
        raiseGrazes(referee_, stride.after, courseOf(stride), std::move(each.second));
        for (const Contact& contact : stride.contacts)
            raiseContact(stride, contact);
        followUp(referee_);
    }
}

} // namespace

void raiseBodyEvents(Referee& referee, std::span<Stride> strides) { Herald(referee, strides).run(); }

} // namespace understudy
