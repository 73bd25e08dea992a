#include "app/window/answer/number_box.h"

#include "app/window/look/controls.h"
#include "app/window/play/key_catcher.h"
#include "core/model/limits.h"

#include <QWheelEvent>
#include <cmath>

namespace understudy {
namespace {

/// Shows 2 and 2.5, not 2.00 and 2.50.
class TrimSpinBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }

protected:
    // Scrolling a list past it must not change it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

NumberBox::NumberBox(const QString& name) : number_(new TrimSpinBox) {
    number_->setAccessibleName(name);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    number_->setFixedWidth(60);
    number_->setFocusPolicy(Qt::StrongFocus);
    letKeepKeys(*number_);
    setRange(-limits::counterValue, limits::counterValue, 0);
    setFocusProxy(number_);
    QHBoxLayout* row = makeRow(this, {.gap = 3});
    row->addWidget(makeStepper("minus", tr("Less"), -1));
    row->addWidget(number_);
    row->addWidget(makeStepper("plus", tr("More"), 1));
    connect(number_, &QDoubleSpinBox::valueChanged, this, &NumberBox::changed);
    connect(number_, &QDoubleSpinBox::editingFinished, this, &NumberBox::settled);
}

void NumberBox::setRange(double least, double most, int decimals) {
    number_->setDecimals(decimals);
    number_->setRange(least, most);
    number_->setSingleStep(decimals > 0 ? 0.5 : 1);
    isNotched_ = false;
}

void NumberBox::setNotch(double notch) {
    number_->setSingleStep(notch);
    isNotched_ = true;
}

void NumberBox::stepBy(int step) {
    constexpr double rounding = 1e-6;
    const double notch = number_->singleStep();
    if (isNotched_)
        number_->setValue(step * notch * (std::floor((step * value() / notch) + rounding) + 1));
    else
        number_->setValue(value() + (step * notch));
    Q_EMIT settled();
}

QWidget* NumberBox::makeStepper(const QString& icon, const QString& name, int step) {
    QPushButton* button = makeButton({}, icon, "pill");
    button->setIconSize({16, 16});
    button->setFixedSize(32, 34);
    button->setAccessibleName(name);
    button->setAutoRepeat(true);
    // The number itself takes Up and Down.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, [this, step] { stepBy(step); });
    return button;
}

} // namespace understudy
