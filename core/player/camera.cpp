#include "core/player/camera.h"

#include "core/player/frame.h"

#include <cmath>

namespace understudy {
namespace {

constexpr double cameraEaseTicks = 8;
/// As a part of the view. However fast the subject goes, it is never farther from the focus than this.
constexpr double longestCameraLag = 0.25;

Spot centreOf(Spot corner, Size size) {
    return {corner.x + (size.width / 2.0), corner.y + (size.height / 2.0)};
}

double easedToward(double goal, double from, double lag, int span) {
    const double most = span * longestCameraLag;
    return goal + std::clamp((from - goal) * lag, -most, most);
}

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
    if (const std::optional<Object> subject = findSubject(world, kind_)) {
        subject_ = subject->thing();
        const Spot goal = centreOf(spriteAt(*subject, world, rules, glide).at, subject->size);
        const double lag = cuts ? 0 : lagAfter(passed);
        focus_ = {easedToward(goal.x, focus_.x, lag, span.width),
                  easedToward(goal.y, focus_.y, lag, span.height)};
    }
    return Shot{span, focus_};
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
