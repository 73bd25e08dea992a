#pragma once

#include "app/window/editor/drawing_desk.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace understudy {

/// Asks for the board's size in numbers, and on which sides it changes. It deletes itself once closed.
class BoardSizeDialog : public QDialog {
    Q_OBJECT

public:
    BoardSizeDialog(const DrawingDesk& desk, QWidget* parent);

private:
    /// The width or the height.
    struct Extent {
        int before = 0;
        QSpinBox* cells = nullptr;
        /// The far side, the near side, or both.
        QComboBox* side = nullptr;

        int change() const { return cells->value() - before; }
        int nearChange() const;
    };

    Extent addExtent(const QString& name, int cells, const QString& sideName, const QStringList& sides);
};

} // namespace understudy
