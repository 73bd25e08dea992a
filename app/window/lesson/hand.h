#pragma once

#include "core/engine/world.h"

#include <QIcon>
#include <QWidget>

namespace understudy {

/// A clear sheet over the studio, on which a lesson's pointer and keys are drawn. It keeps the real mouse off
/// the controls beneath.
class Hand : public QWidget {
    Q_OBJECT

public:
    /// Covers `studio` down to the top of `foot`. Keys are drawn in a corner of `stage`.
    Hand(QWidget& studio, const QWidget& foot, const QWidget& stage);

    /// In the studio's pixels.
    QPointF tip() const { return tip_; }
    void moveTip(QPointF tip);
    void setPressed(bool pressed);
    void showKey(KeyChange change);
    void forgetKeys();

Q_SIGNALS:
    void clicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void cover();
    QRect pointerRect() const;
    void paintKeys(QPainter& painter) const;

    const QWidget& foot_;
    const QWidget& stage_;
    QIcon pointer_;
    QPointF tip_;
    bool pressed_ = false;
    HeldKeys held_;
    /// Stays in view once it is up again, since a tap is too short to see.
    std::optional<Key> lastKey_;
};

} // namespace understudy
