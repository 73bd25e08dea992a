#pragma once

#include "app/window/answer/tool_row.h"
#include "app/window/look/sentence_label.h"

namespace understudy {

/// The open question, the gestures that can answer it, and how to use the one in hand.
class QuestionBar : public QFrame {
    Q_OBJECT

public:
    QuestionBar(Document& document, ToolRow* tools);

    /// How to use the tool in hand.
    void setHint(const Sentence& hint);
    QPushButton* skipButton() const { return skip_; }

private:
    static QString patternFor(const Question& question);
    void showQuestion();
    void showHint(const Sentence& hint, QPalette::ColorRole ink);

    Document& document_;
    QPushButton* skip_;
    SentenceLabel* words_ = new SentenceLabel("headline");
    SentenceLabel* hint_ = new SentenceLabel("hint");
};

} // namespace understudy
