#include "app/window/editor/board_actions.h"

#include "app/window/editor/board_size_dialog.h"
#include "app/window/editor/board_words.h"
#include "app/window/look/icons.h"

#include <QMenu>

namespace understudy {

BoardActions::BoardActions(QWidget& editor, BoardView& view, const BoardPointer& pointer, DrawingDesk& desk)
    : QObject(&editor), editor_(editor), desk_(desk) {
    makeTools();
    makeBrushStyles();
    makeClipboardActions(pointer);
    makeSides();
    makeZooms(view);
    connect(&desk, &DrawingDesk::changed, this, &BoardActions::refresh);
    refresh();
}

void BoardActions::addTo(MenuItems& menus) const {
    auto* tools = new QMenu(tr("Drawing T&ools"), &editor_);
    tools->addActions(tools_);
    tools->addSeparator();
    tools->addActions({turn_, onTop_, filled_});
    auto* size = new QMenu(tr("&Board Size"), &editor_);
    size->addAction(resize_);
    for (const Side& side : sides_)
        size->addActions({side.grow, side.shrink});
    auto* gap = new QAction(&editor_);
    gap->setSeparator(true);
    menus.edit << gap << forSelected() << selectAll_ << tools->menuAction() << size->menuAction();
    menus.view << zooms_;
}

QAction* BoardActions::make(const Label& label, const std::function<void()>& deed) {
    auto* action = new QAction(label.icon.isEmpty() ? QIcon() : lineIcon(label.icon), label.text, this);
    action->setIconVisibleInMenu(false);
    action->setShortcuts(label.keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(QString("%1 (%2)").arg(label.tip.isEmpty() ? action->iconText() : label.tip,
                                              action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, deed);
    editor_.addAction(action);
    all_ << action;
    return action;
}

void BoardActions::makeTools() {
    for (const BoardWords::Tool& tool : BoardWords::tools()) {
        tools_ << make({tool.name, tool.icon, {tool.key}, tool.tip},
                       [this, id = tool.id] { desk_.setTool(id); });
        tools_.back()->setCheckable(true);
    }
}

void BoardActions::makeBrushStyles() {
    const auto makeToggle = [this](const Label& label, bool BrushStyle::*field) {
        QAction* action = make(label, [this, field] {
            BrushStyle style = desk_.style();
            style.*field = !(style.*field);
            desk_.setStyle(style);
        });
        action->setCheckable(true);
        return action;
    };
    turn_ =
        make({tr("Facing"), {}, {Qt::Key_T}, tr("Turn the way that things face")}, [this] { turnBrush(); });
    onTop_ = makeToggle(
        {tr("On top"), "board-stack", {Qt::Key_O}, tr("Keep what is there, and draw on top of it")},
        &BrushStyle::onTop);
    filled_ = makeToggle({tr("Filled"), "board-filled", {Qt::SHIFT | Qt::Key_R}, tr("Fill the box in")},
                         &BrushStyle::filled);
}

void BoardActions::makeClipboardActions(const BoardPointer& pointer) {
    selectAll_ = make({tr("Select &All"), {}, {QKeySequence::SelectAll}},
                      [this] { desk_.select(desk_.board().area()); });
    cut_ = make({tr("Cu&t"), "board-cut", {QKeySequence::Cut}}, [this] {
        desk_.copy();
        desk_.removeSelected();
    });
    copy_ = make({tr("&Copy"), "copy", {QKeySequence::Copy}}, [this] { desk_.copy(); });
    paste_ = make({tr("&Paste"), "board-paste", {QKeySequence::Paste}}, [this] {
        desk_.setTool(BoardToolId::Paste);
        editor_.setFocus();
    });
    // The keyboard may still be in the list, where another level was picked to paste into.
    paste_->setShortcutContext(Qt::WindowShortcut);
    delete_ = make({tr("&Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}}, [this, &pointer] {
        if (desk_.marquee())
            desk_.removeSelected();
        else if (pointer.isOnBoard())
            desk_.document().send(Edit(edit::Erase{desk_.level(), {pointer.cursor()}}));
    });
    mirror_ = make({tr("&Mirror"), "board-mirror", {Qt::Key_X}, tr("Swap left and right")},
                   [this] { desk_.flip(Flip::LeftRight); });
    flip_ = make({tr("&Flip"), "board-flip", {Qt::Key_Y}, tr("Turn upside down")},
                 [this] { desk_.flip(Flip::UpDown); });
}

void BoardActions::makeSides() {
    resize_ = make({tr("&Size…"), {}, {Qt::Key_Z}, tr("Type the size of the board")},
                   [this] { (new BoardSizeDialog(desk_, &editor_))->open(); });
    const auto add = [this](Qt::Edge edge, int edit::Resize::*side, Qt::Key key, const QString& grow,
                            const QString& shrink) {
        const auto by = [this, side](int cells) {
            return [this, side, cells] {
                edit::Resize resize{desk_.level()};
                resize.*side = cells;
                desk_.document().send(Edit(resize));
            };
        };
        sides_.push_back({edge, make({grow, "plus", {Qt::CTRL | key}}, by(1)),
                          make({shrink, "minus", {Qt::CTRL | Qt::SHIFT | key}}, by(-1))});
    };
    add(Qt::TopEdge, &edit::Resize::top, Qt::Key_Up, tr("Add a row at the top"), tr("Remove the top row"));
    add(Qt::LeftEdge, &edit::Resize::left, Qt::Key_Left, tr("Add a column on the left"),
        tr("Remove the left column"));
    add(Qt::RightEdge, &edit::Resize::right, Qt::Key_Right, tr("Add a column on the right"),
        tr("Remove the right column"));
    add(Qt::BottomEdge, &edit::Resize::bottom, Qt::Key_Down, tr("Add a row at the bottom"),
        tr("Remove the bottom row"));
}

void BoardActions::makeZooms(BoardView& view) {
    zooms_ = {
        make({tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus}},
             [&view] { view.zoom(-1); }),
        make({tr("&Whole board"), "full-screen", {Qt::CTRL | Qt::Key_0, Qt::Key_0}}, [&view] { view.fit(); }),
        make({tr("Zoom &in"),
              "zoom-in",
              {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus, Qt::Key_Equal}},
             [&view] { view.zoom(1); })};
    for (QAction* action : std::as_const(zooms_))
        action->setShortcutContext(Qt::WindowShortcut);
}

void BoardActions::turnBrush() {
    const std::vector<BoardWords::Facing> all = BoardWords::facings();
    const auto now = std::ranges::find(all, desk_.style().facing, &BoardWords::Facing::way) - all.begin();
    desk_.setFacing(all.at(static_cast<std::size_t>(now + 1) % all.size()).way);
}

void BoardActions::refresh() {
    const bool holds = desk_.marquee().has_value();
    const auto isOfUse = [&](const QAction* action) {
        if (action == paste_)
            return desk_.copied().has_value();
        if (action == delete_)
            return holds || desk_.tool() != BoardToolId::Select;
        return holds || !forSelected().contains(action);
    };
    // The stage has zooms of its own in the same menu.
    for (QAction* action : std::as_const(zooms_))
        action->setVisible(desk_.isDrawing());
    for (QAction* action : std::as_const(all_))
        action->setEnabled(desk_.isDrawing() && isOfUse(action));
    for (qsizetype index = 0; index < tools_.size(); ++index)
        tools_.at(index)->setChecked(index ==
                                     static_cast<qsizetype>(std::min(desk_.tool(), BoardToolId::Select)));
    onTop_->setChecked(desk_.style().onTop);
    filled_->setChecked(desk_.style().filled);
    if (std::exchange(shownFacing_, desk_.style().facing) == desk_.style().facing)
        return;
    for (const BoardWords::Facing& facing : BoardWords::facings())
        if (facing.way == shownFacing_)
            turn_->setIcon(lineIcon(facing.icon));
}

} // namespace understudy
