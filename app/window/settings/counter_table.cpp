#include "app/window/settings/counter_table.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {

CounterTable::CounterTable(const std::vector<Counter>& counters) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(14);
    grid_->setColumnStretch(0, 1);
    int column = 0;
    for (const QString& heading :
         {tr("Name"), tr("Starts at"), tr("The player sees it"), tr("On the next level")})
        grid_->addWidget(makeLabel(heading, "hint"), 0, column++);
    for (const Counter& counter : counters)
        addRow(counter);
    rows_.front().name->setEnabled(false);
    rows_.front().name->setToolTip(tr("Every game has a score."));
}

void CounterTable::addRow(const Counter& counter) {
    const Row row{new QLineEdit(textOf(counter.name)), new NumberBox({}), new QComboBox,
                  new QCheckBox(tr("Carries over"))};
    row.name->setMaxLength(2 * limits::nameLetters);
    row.start->setValue(counter.start);
    row.shown->addItems({tr("If a rule uses it"), tr("Always"), tr("Never")});
    row.shown->setCurrentIndex(static_cast<int>(counter.shown));
    row.carries->setChecked(counter.carries);
    row.carries->setToolTip(tr("Without this, it starts again on every level."));
    nameControls(row);
    connect(row.name, &QLineEdit::textChanged, this, [row] { nameControls(row); });

    rows_.push_back(row);
    int column = 0;
    for (QWidget* control : std::initializer_list<QWidget*>{row.name, row.start, row.shown, row.carries})
        grid_->addWidget(control, static_cast<int>(rows_.size()), column++);
}

void CounterTable::nameControls(const Row& row) {
    const QString name = row.name->text();
    row.name->setAccessibleName(tr("Name of the counter %1").arg(name));
    row.start->focusProxy()->setAccessibleName(tr("%1 starts at").arg(name));
    row.shown->setAccessibleName(tr("The player sees %1").arg(name));
    row.carries->setAccessibleName(tr("%1 carries over").arg(name));
}

QLineEdit* CounterTable::addNew() {
    const auto isTaken = [this](const QString& name) {
        return anyOf(rows_, [&](const Row& row) { return row.name->text() == name; });
    };
    QString name = tr("counter");
    for (int number = 2; isTaken(name); ++number)
        name = tr("counter %1").arg(number);

    QWidget* before = rows_.back().carries;
    addRow({name.toStdString()});
    // A new control would otherwise come last for Tab, after the dialog's buttons.
    const Row& row = rows_.back();
    for (QWidget* control : std::initializer_list<QWidget*>{row.name, row.start, row.shown, row.carries})
        setTabOrder(std::exchange(before, control), control);
    return row.name;
}

std::vector<Counter> CounterTable::counters() const {
    std::vector<Counter> counters;
    counters.reserve(rows_.size());
    for (const Row& row : rows_)
        counters.push_back({row.name->text().trimmed().toStdString(), row.start->wholeValue(),
                            static_cast<Counter::Shown>(row.shown->currentIndex()),
                            row.carries->isChecked()});
    return counters;
}

} // namespace understudy
