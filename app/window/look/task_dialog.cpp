#include "app/window/look/task_dialog.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {
namespace {

void listInReadingOrder(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (const QLayout* inner = widget ? widget->layout() : item->layout())
            listInReadingOrder(*inner, widgets);
        else if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0)
            widgets.append(widget);
    }
}

} // namespace

TaskDialog::TaskDialog(const QString& title, QWidget& owner)
    : QDialog(&owner), body_(makeColumn(nullptr, {.gap = 8})), extras_(makeRow()), foot_(makeRow()),
      cancel_(makeButton(tr("Cancel"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(plainTitle(title));
    setAccessibleName(title);
    problem_->setInk(warningInk);
    foot_->addLayout(extras_);
    foot_->addWidget(problem_, 1);
    foot_->addWidget(cancel_);
    QVBoxLayout* column = makeColumn(this, {.margin = 12, .gap = 10});
    column->addLayout(body_, 1);
    column->addLayout(foot_);
    connect(cancel_, &QPushButton::clicked, this, &QDialog::reject);
}

void TaskDialog::addToFoot(QWidget* widget) { extras_->addWidget(widget); }

QPushButton* TaskDialog::addMainButton(const QString& text, const QString& icon) {
    QPushButton* button = makeButton(text, icon, "primary");
    foot_->addWidget(button);
    button->setDefault(true);
    return button;
}

void TaskDialog::finishWith(const Result<>& outcome) {
    if (outcome)
        accept();
    else
        problem_->setSentence(outcome.error().message, {});
}

void TaskDialog::markDone() {
    problem_->setSentence({}, {});
    cancel_->setText(tr("Close"));
    cancel_->setAccessibleName(cancel_->text());
}

void TaskDialog::openAt(QWidget* first) {
    // Left alone, Tab would go in the order that the widgets were added, with the foot first.
    QWidgetList stops;
    listInReadingOrder(*layout(), stops);
    for (qsizetype stop = 1; stop < stops.size(); ++stop)
        setTabOrder(stops.at(stop - 1), stops.at(stop));
    first->setFocus();
    open();
}

} // namespace understudy
