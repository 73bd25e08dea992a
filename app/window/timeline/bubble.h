#pragma once

#include "app/window/look/sentence_label.h"

#include <QFrame>

namespace understudy {

/// A sentence that floats over a widget. Unlike a tooltip it comes at once, and has the kinds' pictures.
class Bubble : public QFrame {
    Q_OBJECT

public:
    /// It begins hidden, and is cut off at the parent's edges.
    explicit Bubble(QWidget* parent);

    void setWords(const Sentence& words, const Game& game);
    /// Shows it just above a point of the parent.
    void showAbove(QPoint point);

private:
    SentenceLabel* words_ = new SentenceLabel;
};

} // namespace understudy
