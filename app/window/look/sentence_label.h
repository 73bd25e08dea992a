#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

#include <QHash>
#include <QIcon>
#include <QTextLayout>
#include <QWidget>

#include <limits>

namespace understudy {

/// A sentence with the kinds' pictures among its words, wrapped to its width. Nothing in it is markup.
class SentenceLabel : public QWidget {
    Q_OBJECT

public:
    explicit SentenceLabel(const char* look = "", Qt::Alignment alignment = Qt::AlignLeft);

    void setSentence(const Sentence& sentence, const Game& game);
    /// Begins a new line after each semicolon, so that a rule's cases stand apart.
    void breakAtSemicolons() { breaksAtSemicolons_ = true; }
    /// What does not fit in this many is left off, and an ellipsis says so.
    void setMostLines(int lines);
    /// Draws in this role of the application's palette.
    void setInk(QPalette::ColorRole role);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A picture takes the place of one wide no-break space, which keeps it on the same line as its name.
    struct Portrait {
        QIcon icon;
        int position = 0;
        int nameLength = 0;
    };

    int lineHeight() const { return fontMetrics().height() + 3; }
    QList<QTextLayout::FormatRange> formats() const;
    void wrap(QTextLayout& layout, int width) const;

    Sentence sentence_;
    std::vector<Kind> pictured_;
    QString text_;
    std::vector<Portrait> portraits_;
    Qt::Alignment alignment_;
    bool breaksAtSemicolons_ = false;
    int mostLines_ = std::numeric_limits<int>::max();
    QPalette::ColorRole ink_ = QPalette::WindowText;
    /// By width, in `measuredFont_`. A list of cards asks for every one of them at each change.
    mutable QHash<int, int> heights_;
    mutable QFont measuredFont_;
};

SentenceLabel* makeSentence(const Sentence& sentence, const Game& game, const char* look = "");

} // namespace understudy
