#include "app/window/tools/key_clicker.h"

#include "app/window/look/theme.h"
#include "core/model/lists.h"

#include <QKeyEvent>

namespace understudy {
namespace {

/// Those that a rule is about or, in a game with no such rule yet, all that could be asked about.
std::vector<Thing> clickableThings(const World& world, const Rulebook& rules) {
    std::vector<Thing> things;
    const std::vector<const Rule*>& clicks = rules.all(Cause::Click);
    for (const KindId kind : rules.game().liveKinds()) {
        const auto isAbout = [&](const Rule* rule) { return rules.covers(rule->trigger.subject, kind); };
        if (clicks.empty() ? !rules.kind(kind).backdrop && !rules.kind(kind).hidden : anyOf(clicks, isAbout))
            std::ranges::copy(world.thingsOf(kind), std::back_inserter(things));
    }
    return things;
}

Spot middleOfCell(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }

} // namespace

KeyClicker::KeyClicker(Stage& stage) : QObject(&stage), stage_(stage) {
    stage.installEventFilter(this);
    connect(&stage, &Stage::painted, this, [this](Canvas& canvas) { paint(canvas); });
}

void KeyClicker::paint(Canvas& canvas) const {
    if (lineStart_ && cursor_.isShown())
        canvas.line({middleOfCell(*lineStart_), middleOfCell(cursor_.cell())}, hue::chalk);
    cursor_.paint(canvas);
}

void KeyClicker::setEnabled(bool enabled) {
    enabled_ = enabled;
    if (!enabled) {
        cursor_.hide();
        lineStart_.reset();
    }
}

bool KeyClicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!enabled_ || event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (const Cell way = arrowOf(key); !way.isZero() && key.modifiers().testFlag(Qt::ControlModifier)) {
        go(way);
        return true;
    }
    if (!cursor_.isShown() || !isEnter(key) || stage_.scene().world.standing != Standing::Playing)
        return false;
    enter();
    return true;
}

void KeyClicker::go(Cell way) {
    const Rulebook& rules = stage_.scene().rules;
    if (!takesStrokes(rules) && !rules.readsPointer()) {
        cursor_.moveTo(nearestToward(way));
        return;
    }
    const Viewport view = stage_.view();
    cursor_.moveTo(cursor_.isShown() ? cursor_.cell() + way : view.cellCentredOn(view.seen().center(), {}));
    Q_EMIT stage_.moved(cursor_.pointOf(cursor_.cell()));
}

void KeyClicker::enter() {
    if (takesStrokes(stage_.scene().rules) && !lineStart_) {
        lineStart_ = cursor_.cell();
        stage_.update();
        return;
    }
    const QPointF from = cursor_.pointOf(std::exchange(lineStart_, std::nullopt).value_or(cursor_.cell()));
    const QPointF to = cursor_.pointOf(cursor_.cell());
    Q_EMIT stage_.pressed(from);
    Q_EMIT stage_.released(to);
}

/// With nothing that way it goes one cell, so that any cell can be reached.
Cell KeyClicker::nearestToward(Cell way) const {
    const Cell from = cursor_.cell();
    std::vector<Thing> things = clickableThings(stage_.scene().world, stage_.scene().rules);
    if (cursor_.isShown())
        std::erase_if(things, [&](const Thing& thing) { return dot(thing.cell() - from, way) <= 0; });
    const auto effort = [&](const Thing& thing) {
        const Cell offset = thing.cell() - from;
        return std::abs(dot(offset, way)) + (2 * std::abs(dot(offset, turnedRight(way))));
    };
    return things.empty() ? from + way : std::ranges::min(things, {}, effort).cell();
}

} // namespace understudy
