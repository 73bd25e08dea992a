#include "core/player/camera.h"

#include "core/engine/shapes.h"
#include "core/player/sprite.h"

#include <cmath>

namespace understudy {
namespace {

constexpr double cameraEaseTicks = 8;
constexpr double cameraLookAheadTicks = 14;
/// As a part of the view. However fast the subject goes, it is never farther from the focus than this.
constexpr double longestCameraLag = 0.25;
/// As parts of the view: how far a subject off the grid can stray either way before the camera stirs.
constexpr double cameraSlack = 0.05;
constexpr double cameraSlackInAir = 0.25;
/// And how far it is from the focus at most, with the slack and the lag together.
constexpr double farthestFromFocus = 0.36;

Spot centreOf(Spot corner, Size size) {
    return {corner.x + (size.width / 2.0), corner.y + (size.height / 2.0)};
}

double easedToward(double goal, double from, double lag, int span) {
    const double most = span * longestCameraLag;
    return goal + std::clamp((from - goal) * lag, -most, most);
}

double keptWithin(double reach, double of, double value) { return std::clamp(value, of - reach, of + reach); }

} // namespace

double middleWithin(int board, double length, double wanted) {
    return length >= board ? board / 2.0 : std::clamp(wanted, length / 2, board - (length / 2));
}

double lagAfter(double ticks) { return std::exp(-std::abs(ticks) / cameraEaseTicks); }

Spot Shot::middleOn(Size board) const {
    return {middleWithin(board.width, span.width, focus.x), middleWithin(board.height, span.height, focus.y)};
}

std::optional<Shot> Camera::follow(const World& world, const Rulebook& rules, std::optional<double> glide) {
    const Presentation& presentation = rules.game().presentation;
    if (!presentation.follows)
        return std::nullopt;
    const Size board = world.area().size;
    const Size span = world.area().sharedWith({{}, presentation.view}).size;
    const bool cuts = origin_.get() != world.origin.get() || kind_ != *presentation.follows;
    if (cuts) {
        origin_ = world.origin;
        kind_ = *presentation.follows;
        subject_ = {};
        const std::optional<Cell> start = world.startOf(kind_);
        focus_ = start ? Spot::of(*start) : centreOf({}, board);
    }

    const double now = static_cast<double>(world.tick) + glide.value_or(0);
    const double passed = now - std::exchange(ticks_, now);
    const std::optional<Object> subject = findSubject(world, kind_);
    if (!subject)
        return Shot{span, focus_};
    subject_ = subject->thing();
    const Spot middle = spriteAt(*subject, world, rules, glide).middle();
    const bool flies = isOffGrid(*subject, rules);
    if (flies && !cuts)
        keepNear(middle, *subject, rules, span);
    else
        goal_ = middle;
    const double lag = cuts ? 0 : lagAfter(passed);
    focus_ = {
        keptWithin(span.width * farthestFromFocus, middle.x, easedToward(goal_.x, focus_.x, lag, span.width)),
        keptWithin(span.height * farthestFromFocus, middle.y,
                   easedToward(goal_.y, focus_.y, lag, span.height))};
    return Shot{span, focus_, flies ? subject->id : ObjectId::None};
}

/// The view does not bob with every jump: it comes level with a body when that has landed.
void Camera::keepNear(Spot middle, const Object& subject, const Rulebook& rules, Size span) {
    const bool falls = isBody(subject, rules) && rules.kind(subject.kind).stuff.weight > 0;
    const bool isInAir = falls && subject.drive.flight && subject.drive.flight->airTicks > 0;
    const double slack = span.width * cameraSlack;
    // It looks ahead by less than the slack is wide, so that it need not come back when the subject stops.
    const double pace = subject.drive.flight ? realOf(subject.drive.flight->moved.x) : 0;
    const double ahead = keptWithin(1.8 * slack, 0, pace * cameraLookAheadTicks);
    goal_ = {keptWithin(slack, middle.x + ahead, goal_.x),
             keptWithin(span.height * (isInAir ? cameraSlackInAir : cameraSlack), middle.y, goal_.y)};
}

/// The same one as before or else, of its kind, the nearest.
std::optional<Object> Camera::findSubject(const World& world, KindId kind) const {
    if (std::optional<Object> same = subject_.exists() ? world.find(subject_) : std::nullopt)
        return same;
    // One that has changed, moved and come to rest since the last frame is found among its new kind.
    for (const Thing& thing : world.thingsOf(subject_.exists() ? subject_.kind : kind))
        if (thing.id == subject_.id)
            return world.find(thing);
    const std::vector<Thing> things = world.thingsOf(kind);
    const auto distance = [this](const Thing& thing) {
        return std::hypot(thing.cell().x - focus_.x, thing.cell().y - focus_.y);
    };
    const auto nearest = std::min_element(things.begin(), things.end(), [&](const Thing& a, const Thing& b) {
        return distance(a) < distance(b);
    });
    return nearest == things.end() ? std::nullopt : world.find(*nearest);
}

} // namespace understudy
