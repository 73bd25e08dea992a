#pragma once

#include "app/window/look/sentence_label.h"

#include <QPushButton>

namespace understudy {

/// A button that holds a wrapped sentence, under a title if it has one.
class SentenceButton : public QPushButton {
    Q_OBJECT

public:
    explicit SentenceButton(const QString& title = {}, QString icon = {});

    void setTitle(const QString& title);
    void setSentence(const Sentence& sentence, const Game& game);
    /// As for a `SentenceLabel`.
    void setMostLines(int lines) { words_->setMostLines(lines); }
    void setHighlighted(bool highlighted);
    bool isHighlighted() const { return highlighted_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

Q_SIGNALS:
    /// The pointer or the keyboard focus has come to it, or left it.
    void considered(bool considered);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString icon_;
    SentenceLabel* title_;
    SentenceLabel* words_;
    bool highlighted_ = false;
};

SentenceButton* makeSentenceButton(const Sentence& sentence, const Game& game);

} // namespace understudy
