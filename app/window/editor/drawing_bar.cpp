#include "app/window/editor/drawing_bar.h"

#include "app/window/editor/board_words.h"
#include "app/window/look/controls.h"
#include "app/window/look/theme.h"

namespace understudy {

DrawingBar::DrawingBar(const DrawingDesk& desk, const BoardActions& actions)
    : desk_(desk), actions_(actions) {
    setLook(this, "panel");
    hint_->setMostLines(1);
    QHBoxLayout* row = makeRow(nullptr, {.gap = 3});
    for (QAction* action : actions.tools())
        row->addWidget(makeActionToolButton(action));
    row->addSpacing(12);
    for (QAction* action : actions.forBrush() + QList{actions.filled()} + actions.forSelected())
        row->addWidget(makeActionToolButton(action));
    row->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 10, 6, 10);
    column->addWidget(hint_, 1);
    column->addLayout(row);

    connect(&desk, &DrawingDesk::changed, this, &DrawingBar::refresh);
    connect(&desk.document(), &Document::refused, this, [this](const QString& message) {
        hint_->setSentence(message.toStdString(), desk_.game());
        hint_->setInk(warningInk);
    });
    refresh();
}

void DrawingBar::refresh() {
    hint_->setSentence(BoardWords::hint(desk_), desk_.game());
    hint_->setInk(QPalette::WindowText);
    for (const QAction* action : actions_.forBrush())
        buttonOf(*action)->setVisible(drawsThings(desk_.tool()));
    buttonOf(*actions_.filled())->setVisible(desk_.tool() == BoardToolId::Box);
    for (const QAction* action : actions_.forSelected())
        buttonOf(*action)->setVisible(desk_.tool() >= BoardToolId::Select);
    for (const BoardWords::Facing& facing : BoardWords::facings())
        if (facing.way == desk_.style().facing)
            buttonOf(*actions_.forBrush().front())->setAccessibleDescription(facing.name);
}

} // namespace understudy
