#include "app/window/tools/cell_cursor.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QKeyEvent>

namespace understudy {

Cell arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

bool isEnter(const QKeyEvent& event) { return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter; }

void CellCursor::moveTo(Cell cell, int margin) {
    const Area board = stage_.scene().world.area();
    cell_ = board.grown(margin).fit({cell, {}});
    shown_ = true;
    stage_.reveal({board.fit({cell_, {}}), {}});
    stage_.setAccessibleDescription(describe());
    stage_.update();
}

void CellCursor::hide() {
    if (!std::exchange(shown_, false))
        return;
    stage_.setAccessibleDescription({});
    stage_.update();
}

void CellCursor::paint(Canvas& canvas) const {
    if (shown_)
        canvas.glow({cell_, {}}, hue::chalk);
}

QString CellCursor::describe() const {
    const StageScene& scene = stage_.scene();
    if (!scene.world.area().contains({cell_, {}}))
        return tr("Off the board");
    QStringList names;
    for (const Thing& thing : scene.world.thingsIn({cell_, {}}))
        if (const Kind& kind = scene.rules.kind(thing.kind); scene.showHidden || !kind.hidden)
            names << textOf(kind.name);
    return tr("Column %1, row %2: %3")
        .arg(cell_.x + 1)
        .arg(cell_.y + 1)
        .arg(names.isEmpty() ? tr("empty") : names.join(tr(", ")));
}

} // namespace understudy
