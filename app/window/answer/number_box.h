#pragma once

#include <QDoubleSpinBox>

namespace understudy {

/// A number between a big minus and a big plus. It begins as a whole one, in the range of a counter.
class NumberBox : public QWidget {
    Q_OBJECT

public:
    explicit NumberBox(const QString& name);
    /// A field that loses the focus in being destroyed would otherwise report to a box that is half gone.
    ~NumberBox() override { number_->disconnect(this); }
    Q_DISABLE_COPY_MOVE(NumberBox)

    void setRange(double least, double most, int decimals);
    /// Until the range is next set.
    void setStep(double step) { number_->setSingleStep(step); }
    /// Until the next `setRange`, minus and plus go to the next multiple of this.
    void setNotch(double notch);
    double value() const { return number_->value(); }
    int wholeValue() const { return qRound(value()); }
    void setValue(double value) { number_->setValue(value); }
    /// So that typing replaces it.
    void selectAll() { number_->selectAll(); }

Q_SIGNALS:
    /// With every digit that is typed, too.
    void changed();
    /// The maker has stepped it, or finished typing.
    void settled();

private:
    void stepBy(int step);
    QWidget* makeStepper(const QString& icon, const QString& name, int step);

    QDoubleSpinBox* number_;
    bool isNotched_ = false;
};

} // namespace understudy
