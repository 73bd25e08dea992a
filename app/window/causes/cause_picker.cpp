#include "app/window/causes/cause_picker.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/actions/wording.h"

#include <QKeyEvent>

namespace understudy {
namespace {

/// The same for every cause, so that the buttons stay under the pointer.
constexpr QSize pickerSize(720, 480);

} // namespace

CausePicker::CausePicker(Document& document, QWidget* parent)
    : QFrame(parent), document_(document), ok_(makeButton(tr("Take me there"), "check", "primary")) {
    setLook(this, "popover");
    setAccessibleName(tr("Pick a moment"));
    setFixedSize(pickerSize);
    QVBoxLayout* column = makeColumn(this, {.margin = 12, .gap = 8});
    column->addWidget(makeLabel(tr("When should something happen?"), "strong"));
    column->addLayout(makeCauseRow());
    column->addWidget(form_, 1);
    column->addLayout(makeButtonRow());
    hide();

    connect(causes_, &QButtonGroup::idClicked, this, &CausePicker::showForm);
    connect(form_, &CauseForm::changed, this, &CausePicker::showWords);
    connect(&document, &Document::applied, this, &QWidget::hide);
    connect(&document, &Document::refused, this, [this](const QString& message) {
        words_->setSentence(message.toStdString(), {});
        words_->setInk(warningInk);
    });
}

QLayout* CausePicker::makeCauseRow() {
    QHBoxLayout* row = makeRow(nullptr, {.gap = 4});
    const auto addCause = [&](Cause cause, const QString& text, const QString& icon, const QString& tip) {
        QToolButton* button = makeToolButton(text, icon, tip);
        button->setCheckable(true);
        causes_->addButton(button, static_cast<int>(cause));
        row->addWidget(button, 1);
    };
    addCause(Cause::Touch, tr("Two meet"), "pair", tr("One thing meets another"));
    addCause(Cause::Press, tr("A key"), "keyboard", tr("A key is pressed"));
    addCause(Cause::Click, tr("A click"), "click", tr("Something is clicked"));
    addCause(Cause::Stroke, tr("A line"), "cause-stroke", tr("The player draws a line"));
    addCause(Cause::Timer, tr("Time"), "timer", tr("Every so often, or after a while"));
    addCause(Cause::Counter, tr("A count"), "count", tr("A counter reaches a number"));
    addCause(Cause::Gone, tr("None left"), "delete", tr("The last one is gone"));
    addCause(Cause::Covered, tr("All covered"), "pattern", tr("Every one has something on it"));
    addCause(Cause::Edge, tr("The edge"), "full-screen", tr("Something reaches the edge of the board"));
    addCause(Cause::Rest, tr("At rest"), "cause-rest", tr("A physical thing stops moving"));
    buttonFor(Cause::Touch)->setChecked(true);
    return row;
}

QLayout* CausePicker::makeButtonRow() {
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
    connect(ok_, &QPushButton::clicked, this, [this] { document_.send(command::Imagine{form_->trigger()}); });
    QHBoxLayout* row = makeRow();
    row->addWidget(words_, 1);
    row->addWidget(cancel);
    row->addWidget(ok_);
    return row;
}

void CausePicker::offer(const QWidget& anchor, const std::optional<Trigger>& suggestion) {
    if (QAbstractButton* button = suggestion ? buttonFor(suggestion->cause) : nullptr)
        button->setChecked(true);
    const bool canRest = document_.session().rules().hasBodies();
    buttonFor(Cause::Rest)->setVisible(canRest);
    if (!canRest && buttonFor(Cause::Rest)->isChecked())
        buttonFor(Cause::Touch)->setChecked(true);
    showForm();
    if (suggestion)
        form_->fillIn(*suggestion);
    const QPoint corner = anchor.mapTo(parentWidget(), QPoint(anchor.width(), -6));
    move(std::max(0, corner.x() - width()), std::max(0, corner.y() - height()));
    show();
    raise();
    setFocus();
    Q_EMIT opened();
}

void CausePicker::showForm() { form_->setCause(static_cast<Cause>(causes_->checkedId()), document_.game()); }

void CausePicker::showWords() {
    words_->setSentence(say(tr("{0}…"), {describe(form_->trigger(), document_.game())}), document_.game());
    words_->setInk(QPalette::WindowText);
}

void CausePicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        ok_->click();
    else if (event->matches(QKeySequence::Cancel))
        hide();
    else
        QFrame::keyPressEvent(event);
}

void CausePicker::hideEvent(QHideEvent* /*event*/) { Q_EMIT closed(); }

} // namespace understudy
