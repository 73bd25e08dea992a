#pragma once

#include "app/window/studio/studio.h"

#include <QTimer>

namespace understudy {

/// Leads a newcomer through a first game in the real studio: a bar that says what to do next, and a ring
/// round the control to do it with. It never takes the mouse or the keyboard.
class Guide : public QFrame {
    Q_OBJECT

public:
    /// The studio must have the game that `firstGame` gives, and becomes the guide's owner.
    explicit Guide(Studio& studio);

    /// Null while it points at nothing.
    const QWidget* ring() const { return ring_->isVisible() ? ring_ : nullptr; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void end();

    Studio& studio_;
    QLabel* progress_;
    SentenceLabel* words_ = new SentenceLabel("headline");
    QPushButton* skip_;
    QFrame* ring_;
    /// The controls must have heard of a change, and been laid out, before one can be pointed at.
    QTimer soon_;
};

} // namespace understudy
