#include "app/window/answer/number_box.h"

#include "app/window/look/controls.h"
#include "core/model/limits.h"

namespace understudy {

NumberBox::NumberBox(const QString& name) {
    number_->setAccessibleName(name);
    number_->setRange(-limits::counterValue, limits::counterValue);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    number_->setFixedWidth(64);
    setFocusProxy(number_);
    QHBoxLayout* row = makeRow(this, {.gap = 3});
    row->addWidget(makeStepper("−", tr("Less"), -1));
    row->addWidget(number_);
    row->addWidget(makeStepper("+", tr("More"), 1));
}

void NumberBox::setValue(int value) {
    number_->setValue(value);
    number_->selectAll();
}

QWidget* NumberBox::makeStepper(const QString& sign, const QString& name, int step) {
    QPushButton* button = makeButton(sign);
    button->setAccessibleName(name);
    button->setAutoRepeat(true);
    connect(button, &QPushButton::clicked, number_, [this, step] { number_->stepBy(step); });
    return button;
}

} // namespace understudy
