#pragma once

#include "app/window/studio/studio.h"

#include <QIcon>
#include <QWidget>

namespace understudy {

/// A clear sheet over the studio, on which a lesson's pointer and keys are drawn. It keeps the real mouse off
/// the controls beneath.
class Hand : public QWidget {
    Q_OBJECT

public:
    /// Covers all of the studio above `foot`, but the way back to the gallery.
    Hand(Studio& studio, QWidget& foot);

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
    const Studio::Controls& controls_;
    QIcon pointer_;
    QPointF tip_;
    bool pressed_ = false;
    HeldKeys held_;
    /// Stays in view once it is up again, since a tap is too short to see.
    std::optional<Key> lastKey_;
};

} // namespace understudy
