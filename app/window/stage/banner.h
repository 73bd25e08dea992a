#pragma once

#include "app/window/look/sentence_label.h"
#include "core/player/placard.h"

#include <QFrame>
#include <QPushButton>

namespace understudy {

class Stage;

/// A card on the stage, with one way on: for the start of a level, a win or a loss.
class Banner : public QFrame {
    Q_OBJECT

public:
    using Next = Placard::Next;

    /// It begins hidden.
    explicit Banner(Stage* stage);

    /// A line that stays at the bottom, whatever is announced.
    void addNote(const QString& note);
    /// `detail` goes under the headline.
    void announce(const Sentence& headline, const Game& game, Next next, const QString& detail = {});

Q_SIGNALS:
    void accepted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePlace();

    const Stage& stage_;
    SentenceLabel* headline_ = new SentenceLabel("heading", Qt::AlignHCenter);
    SentenceLabel* detail_ = new SentenceLabel("headline", Qt::AlignHCenter);
    QPushButton* button_;
    bool isOpening_ = false;
};

} // namespace understudy
