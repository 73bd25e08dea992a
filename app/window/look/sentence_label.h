#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

#include <QTextDocument>
#include <QWidget>

namespace understudy {

/// A sentence with the kinds' pictures among its words, wrapped to its width. Nothing in it is markup.
class SentenceLabel : public QWidget {
    Q_OBJECT

public:
    explicit SentenceLabel(const char* look = "", Qt::Alignment alignment = Qt::AlignLeft);

    void setSentence(const Sentence& sentence, const Game& game);
    /// Draws in this role of the application's palette.
    void setInk(QPalette::ColorRole role);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void compose();

    Sentence sentence_;
    /// One for each phrase that has a picture.
    QList<QPixmap> portraits_;
    QPalette::ColorRole ink_ = QPalette::WindowText;
    /// Laid out again for each width that is asked about.
    mutable QTextDocument text_;
};

} // namespace understudy
