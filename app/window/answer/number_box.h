#pragma once

#include <QSpinBox>

namespace understudy {

/// A number for a counter, between a big minus and a big plus.
class NumberBox : public QWidget {
    Q_OBJECT

public:
    explicit NumberBox(const QString& name);

    int value() const { return number_->value(); }
    /// Leaves it selected, so that typing replaces it.
    void setValue(int value);

private:
    QWidget* makeStepper(const QString& sign, const QString& name, int step);

    QSpinBox* number_ = new QSpinBox;
};

} // namespace understudy
