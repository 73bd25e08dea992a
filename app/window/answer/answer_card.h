#pragma once

#include "app/window/answer/draft.h"
#include "app/window/look/sentence_button.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QFrame>
#include <QLabel>

namespace understudy {

/// The rule in the making: the gestures so far, and the ways to finish. It shows while a question is open.
class AnswerCard : public QFrame {
    Q_OBJECT

public:
    AnswerCard(Document& document, Draft& draft);

    SentenceButton* buttonFor(Finish finish) const { return finishes_.at(static_cast<std::size_t>(finish)); }
    QCheckBox* widenBox() const { return widen_; }
    /// Hidden but for a correction.
    QAbstractButton* buttonFor(Stance stance) const { return stances_->button(static_cast<int>(stance)); }

private:
    QLayout* makeHeader();
    QWidget* makeStanceRow();
    SentenceButton* makeFinish(Finish finish, const QString& title, const QString& icon);
    void refresh();
    void listGestures(const Question& question);
    void showCorrection(const Question& question);
    void nameFinishes(const Question& question);
    void showOutcome(Finish finish, const Question& question);
    void showTrouble(const Question& question);

    Document& document_;
    Draft& draft_;
    QLabel* heading_;
    QPushButton* takeBack_;
    QPushButton* notThis_;
    QPushButton* lineBecomes_;
    SentenceLabel* corrected_ = new SentenceLabel("hint");
    SentenceLabel* trouble_ = new SentenceLabel("hint");
    QButtonGroup* stances_ = new QButtonGroup(this);
    QWidget* stanceRow_;
    QVBoxLayout* gestures_;
    QCheckBox* widen_;
    /// By `Finish`.
    std::array<SentenceButton*, 3> finishes_;
};

} // namespace understudy
