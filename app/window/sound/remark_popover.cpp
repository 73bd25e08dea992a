#include "app/window/sound/remark_popover.h"

#include "app/window/look/controls.h"
#include "app/window/sound/message_form.h"
#include "app/window/sound/sound_picker.h"

#include <QKeyEvent>

namespace understudy {

RemarkPopover* RemarkPopover::open(const Remark& current, Document& document, QWidget& anchor) {
    // As a child of the window, and not of the studio, it has the keys that would go to the game.
    QWidget* window = anchor.window();
    for (RemarkPopover* other : window->findChildren<RemarkPopover*>())
        other->close();
    RemarkPopover* popover = nullptr;
    if (current.form == Remark::Form::Sound)
        popover = new SoundPicker(current, document, window);
    else
        popover = new MessageForm(current, window);
    connect(&anchor, &QObject::destroyed, popover, &QObject::deleteLater);
    popover->hangFrom(anchor);
    return popover;
}

RemarkPopover::RemarkPopover(Remark current, const QString& heading, QWidget* parent)
    : QFrame(parent), current_(std::move(current)), column_(makeColumn(this, {.margin = 12, .gap = 8})),
      formerFocus_(parent->focusWidget()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setLook(this, "popover");
    setAccessibleName(heading);
    column_->setSizeConstraint(QLayout::SetFixedSize);
    column_->addWidget(makeLabel(heading, "strong"));
}

void RemarkPopover::addButtons(const QString& accept, const QString& remove) {
    QHBoxLayout* row = makeRow();
    column_->addLayout(row);
    if (!current_.text.empty()) {
        QPushButton* none = makeButton(remove, "forget");
        connect(none, &QPushButton::clicked, this, [this] { choose({}); });
        row->addWidget(none);
    }
    QPushButton* cancel = makeButton(tr("Cancel"));
    accept_ = makeButton(accept, "check", "primary");
    connect(cancel, &QPushButton::clicked, this, &QWidget::close);
    connect(accept_, &QPushButton::clicked, this, [this] { choose(text()); });
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(accept_);
}

void RemarkPopover::hangFrom(const QWidget& anchor) {
    constexpr int gap = 6;
    show();
    const QRect room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    const QPoint under = anchor.mapTo(parentWidget(), QPoint(anchor.width() / 2, anchor.height() + gap));
    move(std::max(room.left(), std::min(under.x() - (width() / 2), room.right() - width())),
         std::max(room.top(), std::min(under.y(), room.bottom() - height())));
    setFocus();
}

void RemarkPopover::choose(const QString& text) {
    close();
    Q_EMIT chosen({current_.form, text.toStdString()});
}

void RemarkPopover::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        accept_->click();
    else if (event->matches(QKeySequence::Cancel))
        close();
}

void RemarkPopover::closeEvent(QCloseEvent* /*event*/) {
    if (formerFocus_ != nullptr && isAncestorOf(window()->focusWidget()))
        formerFocus_->setFocus();
}

} // namespace understudy
