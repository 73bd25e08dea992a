#pragma once

#include "app/window/answer/draft.h"
#include "app/window/look/sentence_button.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFrame>

namespace understudy {

/// The rule in the making: the gestures so far, and the ways to finish. It shows while a question is open.
class AnswerCard : public QFrame {
    Q_OBJECT

public:
    AnswerCard(Document& document, Draft& draft);

    SentenceButton* buttonFor(Finish finish) const { return finishes_.at(static_cast<std::size_t>(finish)); }
    QCheckBox* widenBox() const { return widen_; }

private:
    QLayout* makeHeader();
    SentenceButton* makeFinish(Finish finish, const QString& title, const QString& icon);
    void refresh();
    void listGestures(const Question& question);
    void showOutcome(Finish finish, const Game& game);

    Document& document_;
    Draft& draft_;
    QPushButton* takeBack_;
    QVBoxLayout* gestures_;
    QCheckBox* widen_;
    /// By `Finish`.
    std::array<SentenceButton*, 3> finishes_;
};

} // namespace understudy
