#pragma once

#include <QListWidget>

namespace understudy {

/// A list whose rows can be dragged into another order. It only says what is wanted, and moves none itself.
class LevelRows : public QListWidget {
    Q_OBJECT

public:
    LevelRows();

Q_SIGNALS:
    /// By a click, Enter or Space, or by a key that goes to another row.
    void chosen(int row);
    /// The row should become row `to`.
    void dropped(int row, int to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The row that the held one would go in front of, which may be one past the last.
    int gap() const;
    void scrollTowardMouse();
    void letGo();

    /// The row on which the button went down, or -1.
    int held_ = -1;
    bool dragging_ = false;
    QPoint pressedAt_;
    QPoint mouse_;
    QTimer* scrolling_;
};

} // namespace understudy
