#include "app/window/play/player_mouse.h"

#include "app/window/look/theme.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"

namespace understudy {
namespace {

/// These are all in pixels. A child's click slips, so a line that would raise a question must be a long one.
constexpr double slackOfClick = 8;
constexpr double slackBeforeAsking = 60;
/// Shorter steps would be the pixels' staircase, which wastes ink.
constexpr double shortestInkStep = 4;

} // namespace

PlayerMouse::PlayerMouse(Stage& stage, Untaught untaught)
    : QObject(&stage), stage_(stage), untaught_(untaught), tried_(stage.scene().world) {
    connect(&stage, &Stage::painted, this, &PlayerMouse::paintLastTry);
    connect(&stage, &Stage::moved, this, &PlayerMouse::move);
    connect(&stage, &Stage::released, this, &PlayerMouse::release);
    connect(&stage, &Stage::viewChanged, this, &PlayerMouse::followScene);
    // A quick hand's last move on the stage may be far from its edge.
    connect(&stage, &Stage::left, this, [this] {
        if (!press_)
            move(stage_.mapFromGlobal(QCursor::pos()));
    });
}

std::optional<Spot> PlayerMouse::pointer() const {
    if (!pointer_)
        return std::nullopt;
    const Viewport view = stage_.view();
    const QRectF& seen = view.seen();
    return view.spotOf({std::clamp(pointer_->x(), seen.left(), seen.right()),
                        std::clamp(pointer_->y(), seen.top(), seen.bottom())});
}

/// None if no line can begin there.
std::optional<double> PlayerMouse::slackAt(std::optional<Cell> cell) const {
    const Rulebook& rules = stage_.scene().rules;
    if (takesStrokes(rules))
        return slackOfClick;
    if (untaught_ == Untaught::Ignored || !cell || !rules.all(Cause::Stroke).empty())
        return std::nullopt;
    const bool isTaught = anyOf(stage_.scene().world.thingsIn({*cell, {}}), [&](const Thing& thing) {
        return rules.match({Cause::Click, thing}).rule != nullptr;
    });
    return isTaught ? std::nullopt : std::optional(slackBeforeAsking);
}

void PlayerMouse::press(QPointF point) {
    cancel();
    const StageScene& scene = stage_.scene();
    const Spot spot = stage_.view().spotOf(point);
    const std::optional<Cell> cell =
        stage_.cellAt(point) ? std::optional(cellClickedAt(spot, scene.world, scene.rules)) : std::nullopt;
    if (const std::optional<double> slack = slackAt(cell))
        press_ = {point, point, cell, WetLine(spot, scene.frame.board, scene.frame.ink), *slack};
    else if (cell)
        Q_EMIT clicked(*cell);
}

void PlayerMouse::cancel() {
    const bool wasDrawing = isDrawing();
    press_.reset();
    if (stage_.wetLine())
        stage_.setWetLine(std::nullopt);
    if (wasDrawing)
        Q_EMIT drawingChanged(false);
}

void PlayerMouse::move(QPointF point) {
    pointer_ = point;
    Q_EMIT pointed();
    if (!press_ || QLineF(press_->last, point).length() < shortestInkStep)
        return;
    press_->last = point;
    press_->line.extendTo(stage_.view().spotOf(point));
    if (!press_->isStroke && QLineF(press_->from, point).length() <= press_->slack)
        return;
    stage_.setWetLine(press_->line);
    if (!std::exchange(press_->isStroke, true))
        Q_EMIT drawingChanged(true);
}

void PlayerMouse::release(QPointF point) {
    move(point);
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (press && press->isStroke) {
        tick_ = stage_.scene().world.tick;
        if (stage_.scene().frame.ink)
            tried_.add(press->line.spots());
        Q_EMIT drawingChanged(false);
        Q_EMIT drew(press->line.spots());
    } else if (press && press->cell) {
        Q_EMIT clicked(*press->cell);
    }
}

void PlayerMouse::followScene() {
    const World& world = stage_.scene().world;
    const bool isNewTry = tried_.follow(world);
    // A finished line stays until the tick that sees it, so that it does not blink.
    if (isNewTry || world.standing != Standing::Playing || (!press_ && world.tick != tick_))
        cancel();
}

void PlayerMouse::paintLastTry(Canvas& canvas) const {
    for (const std::vector<Spot>& line : tried_.lastTry())
        canvas.line(line, faded(hue::chalk, 0.13F));
}

} // namespace understudy
