#include "app/window/editor/stack_chooser.h"

#include "app/window/look/choices.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QKeyEvent>
#include <QMenu>

namespace understudy {

StackChooser::StackChooser(BoardView& view, BoardPointer& pointer, const DrawingDesk& desk)
    : QObject(&view), view_(view), pointer_(pointer), desk_(desk) {
    view.installEventFilter(this);
    connect(&pointer, &BoardPointer::choiceNeeded, this, &StackChooser::askWhich);
}

bool StackChooser::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter && event->type() != QEvent::ContextMenu)
        return false;
    if (isEnter || pointer_.isOnBoard())
        listThings();
    return true;
}

QRect StackChooser::cursorRect() const {
    return view_.camera().rectOf({pointer_.cursor(), {}}).toAlignedRect();
}

void StackChooser::askWhich(const std::vector<Placement>& things) {
    auto* choices = new Choices(tr("Which one?"), &view_);
    for (const Placement thing : things)
        choices->add(mention(desk_.game(), thing.piece.kind), desk_.game(), this,
                     [this, thing] { pointer_.take(desk_.tool(), thing); });
    choices->openBeside(cursorRect());
    choices->findChild<QAbstractButton*>()->setFocus();
}

void StackChooser::listThings() {
    const std::vector<Placement> things = desk_.thingsAt(pointer_.cursor());
    if (things.empty())
        return;
    auto* menu = new QMenu(&view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(tr("Things in this cell"));
    for (const Placement thing : things) {
        const QString name = plainCaption(textOf(desk_.game().kind(thing.piece.kind).name));
        const auto offer = [&](const QString& text, BoardToolId tool) {
            menu->addAction(portraitIcon(desk_.game(), thing.piece.kind), text.arg(name), this,
                            [this, tool, thing] { pointer_.take(tool, thing); });
        };
        menu->addSeparator();
        offer(tr("Draw with the %1"), BoardToolId::Picker);
        offer(tr("Select the %1"), BoardToolId::Select);
        offer(tr("Erase the %1"), BoardToolId::Eraser);
    }
    menu->popup(view_.mapToGlobal(cursorRect().bottomRight()));
}

} // namespace understudy
