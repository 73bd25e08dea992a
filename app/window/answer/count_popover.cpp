#include "app/window/answer/count_popover.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/model/limits.h"

#include <QKeyEvent>

namespace understudy {

CountPopover::CountPopover(QWidget* parent)
    : QFrame(parent), amount_(new NumberBox(tr("How many"))), naming_(makeButton(tr("New counter"), "add")),
      start_(new NumberBox(tr("Starting value"))),
      own_(new QCheckBox(tr("It belongs to one thing, which I will click"))),
      ok_(makeButton(tr("Count it"), "check", "primary")) {
    setLook(this, "popover");
    setAccessibleName(tr("Count"));
    own_->setToolTip(tr("Every thing has counters of its own, such as how often it has been hit"));
    QHBoxLayout* startRow = makeRow();
    startRow->addWidget(makeLabel(tr("When the game begins, it is")), 1);
    startRow->addWidget(start_);

    QVBoxLayout* column = makeColumn(this, {.margin = 12, .gap = 8});
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(makeLabel(tr("Which counter?"), "section"));
    column->addLayout(makeCounterRow());
    column->addWidget(own_);
    column->addWidget(makeLabel(tr("What happens to it?"), "section"));
    column->addLayout(makeChangeRow());
    column->addLayout(startRow);
    column->addLayout(makeButtonRow());
    hide();
}

QLayout* CountPopover::makeCounterRow() {
    counter_->setAccessibleName(tr("Counter"));
    counter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    name_->setAccessibleName(tr("The new counter's name"));
    name_->setPlaceholderText(tr("Its name, like lives"));
    name_->setMaxLength(static_cast<int>(limits::nameLetters));
    naming_->setCheckable(true);
    connect(naming_, &QPushButton::clicked, this, [this](bool naming) {
        setNaming(naming);
        suggestStart();
    });
    connect(counter_, &QComboBox::currentIndexChanged, this, &CountPopover::suggestStart);
    connect(name_, &QLineEdit::textChanged, this,
            [this](const QString& name) { ok_->setEnabled(!name.trimmed().isEmpty()); });

    QHBoxLayout* row = makeRow();
    row->addWidget(counter_, 1);
    row->addWidget(name_, 1);
    row->addWidget(naming_);
    return row;
}

QLayout* CountPopover::makeChangeRow() {
    QHBoxLayout* row = makeRow();
    for (const auto& [change, caption] :
         {std::pair(Add, tr("Goes up by")), std::pair(TakeAway, tr("Goes down by")),
          std::pair(SetTo, tr("Becomes"))}) {
        QPushButton* button = makeButton(caption);
        button->setCheckable(true);
        change_->addButton(button, change);
        row->addWidget(button);
    }
    connect(change_, &QButtonGroup::idClicked, this, [this] {
        if (start_->wholeValue() == 0)
            suggestStart();
    });
    row->addWidget(amount_);
    return row;
}

QLayout* CountPopover::makeButtonRow() {
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
    connect(ok_, &QPushButton::clicked, this, &CountPopover::accept);
    QHBoxLayout* row = makeRow();
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(ok_);
    return row;
}

void CountPopover::offer(const command::Count& suggestion, const Game& game, const QWidget& anchor) {
    counter_->clear();
    for (const Counter& counter : game.counters)
        counter_->addItem(textOf(counter.name), counter.start);
    const bool isNew = !game.counterNamed(suggestion.counter);
    const bool sets = suggestion.mode == gesture::Count::Mode::To;
    const Change by = suggestion.amount < 0 ? TakeAway : Add;
    counter_->setCurrentText(textOf(suggestion.counter));
    name_->setText(isNew ? textOf(suggestion.counter) : QString());
    start_->setValue(suggestion.start.value_or(isNew ? 0 : counter_->currentData().toInt()));
    change_->button(sets ? SetTo : by)->setChecked(true);
    amount_->setValue(sets ? suggestion.amount : std::abs(suggestion.amount));
    amount_->selectAll();
    own_->setChecked(suggestion.object != ObjectId::None);

    show();
    raise();
    setNaming(isNew);
    const QPoint under = anchor.mapTo(parentWidget(), QPoint(anchor.width() / 2, anchor.height() + 6));
    move(std::max(0, under.x() - (width() / 2)), under.y());
}

void CountPopover::setNaming(bool naming) {
    naming_->setChecked(naming);
    counter_->setVisible(!naming);
    name_->setVisible(naming);

    ok_->setEnabled(!naming || !name_->text().trimmed().isEmpty());
    if (naming)
        name_->setFocus();
    else
        amount_->setFocus();
}

/// A new counter that goes down from 0 could never run out.
void CountPopover::suggestStart() {
    constexpr int usualLives = 3;
    if (naming_->isChecked())
        start_->setValue(change_->checkedId() == TakeAway ? usualLives : 0);
    else
        start_->setValue(counter_->currentData().toInt());
}

void CountPopover::accept() {
    const bool naming = naming_->isChecked();
    const int change = change_->checkedId();
    hide();
    const command::Count count{
        .counter = (naming ? name_->text().trimmed() : counter_->currentText()).toStdString(),
        .mode = change == SetTo ? gesture::Count::Mode::To : gesture::Count::Mode::By,
        .amount = change == TakeAway ? -amount_->wholeValue() : amount_->wholeValue(),
        .start = start_->wholeValue(),
    };
    if (own_->isChecked())
        Q_EMIT acceptedForObject(count);
    else
        Q_EMIT accepted(count);
}

void CountPopover::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        ok_->click();
    else if (event->matches(QKeySequence::Cancel))
        hide();
    else
        QFrame::keyPressEvent(event);
}

void CountPopover::hideEvent(QHideEvent* /*event*/) { Q_EMIT closed(); }

} // namespace understudy
