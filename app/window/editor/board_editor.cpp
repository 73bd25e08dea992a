#include "app/window/editor/board_editor.h"

#include "app/window/editor/board_edges.h"
#include "app/window/editor/board_keys.h"
#include "app/window/editor/board_mouse.h"
#include "app/window/editor/board_words.h"
#include "app/window/editor/drawing_bar.h"
#include "app/window/editor/stack_chooser.h"
#include "app/window/look/controls.h"

namespace understudy {
namespace {

constexpr int drawingBarHeight = 104;
constexpr int drawingStripHeight = 32;

} // namespace

BoardEditor::BoardEditor(Document& document, const StudioMode& mode, Selection& selection, MenuItems& menus)
    : desk_(document, mode, selection) {
    auto* bar = new DrawingBar(desk_, *actions_);
    bar->setFixedHeight(drawingBarHeight);
    addBoardEdges(*view_, *actions_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(view_, 1);
    column->addWidget(makeStrip());

    new BoardMouse(*view_, pointer_);
    new BoardKeys(*view_, pointer_, desk_);
    new StackChooser(*view_, pointer_, desk_);
    actions_->addTo(menus);
    connect(&pointer_, &BoardPointer::changed, this, &BoardEditor::showWhereabouts);
}

BoardEditor::~BoardEditor() {
    // The view refers to the desk and the pointer, which as members would otherwise go before it.
    pointer_.disconnect();
    delete view_;
}

void BoardEditor::setAdvice(const QString& advice) {
    advice_ = advice;
    showWhereabouts();
}

QWidget* BoardEditor::makeStrip() {
    size_ = makeButton({}, "board-size", "pill");
    size_->setToolTip(actions_->resize()->toolTip());
    connect(size_, &QPushButton::clicked, actions_->resize(), &QAction::trigger);
    whereabouts_ = makeLabel({}, "hint");
    // However long a name is, it must not stretch the window.
    whereabouts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* strip = new QWidget;
    strip->setFixedHeight(drawingStripHeight);
    QHBoxLayout* row = makeRow(strip);
    row->addWidget(size_);
    row->addWidget(whereabouts_, 1);
    for (QAction* action : actions_->zooms()) {
        QToolButton* button = makeActionToolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({20, 20});
        button->setFixedSize(44, drawingStripHeight);
        row->addWidget(button);
    }
    return strip;
}

void BoardEditor::showWhereabouts() {
    const Size cells = desk_.board().size;
    size_->setText(tr("%L1 × %L2").arg(cells.width).arg(cells.height));
    size_->setAccessibleName(tr("Size of the board: %L1 by %L2").arg(cells.width).arg(cells.height));
    const QString words = BoardWords::whereabouts(desk_, pointer_);
    whereabouts_->setText(pointer_.isOnBoard() ? words : advice_);
    if (view_->accessibleDescription() != words)
        view_->setAccessibleDescription(words);
}

} // namespace understudy
