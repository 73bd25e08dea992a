#pragma once

#include <QLabel>
#include <QListWidget>

namespace understudy {

/// The painter's colours, each with a name, and a way to mix any other.
class PaintBox : public QWidget {
    Q_OBJECT

public:
    PaintBox();

    /// A colour that has no name goes by its number.
    static QString nameOf(QRgb colour);

    QRgb colour() const;
    /// One that is not in the box joins it.
    void choose(QRgb colour);

Q_SIGNALS:
    void chosen(QRgb colour);

private:
    QListWidgetItem* addSwatch(QRgb colour);
    void announce();
    void mix();

    QListWidget* swatches_ = new QListWidget;
    QLabel* name_;
};

} // namespace understudy
