#include "app/window/look/sentence_label.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QGuiApplication>
#include <QPainter>
#include <QtMath>

namespace understudy {
namespace {

constexpr int gapAfterPortrait = 3;
constexpr QChar ellipsis(0x2026);

} // namespace

SentenceLabel::SentenceLabel(const char* look, Qt::Alignment alignment) : alignment_(alignment) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setLook(this, look);
}

void SentenceLabel::setSentence(const Sentence& sentence, const Game& game) {
    std::vector<Kind> pictured;
    for (const Phrase& phrase : sentence.phrases())
        if (phrase.picture)
            pictured.push_back(game.kind(*phrase.picture));
    if (sentence == sentence_ && pictured == pictured_)
        return;
    sentence_ = sentence;
    pictured_ = std::move(pictured);
    text_.clear();
    heights_.clear();
    portraits_.clear();
    const Sentence shown = inOwnLanguage(sentence);
    for (const Phrase& phrase : shown.phrases()) {
        const QString words = textOf(phrase.text);
        if (phrase.picture) {
            portraits_.push_back({portraitIcon(game, *phrase.picture), static_cast<int>(text_.size()),
                                  static_cast<int>(words.size())});
            text_ += QChar::Nbsp;
        }
        text_ += words;
    }
    if (breaksAtSemicolons_)
        text_.replace("; ", QString(';') + QChar::LineSeparator);
    setAccessibleName(textOf(sentence));
    updateGeometry();
    update();
}

void SentenceLabel::setMostLines(int lines) {
    mostLines_ = lines;
    heights_.clear();
}

void SentenceLabel::setInk(QPalette::ColorRole role) {
    ink_ = role;
    update();
}

QList<QTextLayout::FormatRange> SentenceLabel::formats() const {
    QTextCharFormat room;
    room.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    room.setFontLetterSpacing(lineHeight() + gapAfterPortrait - fontMetrics().horizontalAdvance(QChar::Nbsp));
    QTextCharFormat name;
    name.setFontWeight(QFont::Bold);
    QList<QTextLayout::FormatRange> ranges;
    for (const Portrait& portrait : portraits_) {
        ranges.append({portrait.position, 1, room});
        ranges.append({portrait.position + 1, portrait.nameLength, name});
    }
    return ranges;
}

void SentenceLabel::wrap(QTextLayout& layout, int width) const {
    ensurePolished();
    QTextOption option(alignment_);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(text_);
    layout.setFont(font());
    layout.setTextOption(option);
    layout.setFormats(formats());
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition(
            {0, std::round((line.lineNumber() * lineHeight()) + ((lineHeight() - line.height()) / 2))});
        if (layout.lineCount() == mostLines_) {
            line.setLineWidth(width - fontMetrics().horizontalAdvance(ellipsis));
            break;
        }
    }
    layout.endLayout();
}

QSize SentenceLabel::sizeHint() const {
    QTextLayout layout;
    wrap(layout, QWIDGETSIZE_MAX);
    return {qCeil(layout.lineAt(0).naturalTextWidth()) + 1, lineHeight()};
}

int SentenceLabel::heightForWidth(int width) const {
    ensurePolished();
    if (std::exchange(measuredFont_, font()) != font())
        heights_.clear();
    if (!heights_.contains(width)) {
        QTextLayout layout;
        wrap(layout, width);
        heights_.insert(width, layout.lineCount() * lineHeight());
    }
    return heights_.value(width);
}

void SentenceLabel::paintEvent(QPaintEvent* /*event*/) {
    QTextLayout layout;
    wrap(layout, width());
    QPainter painter(this);
    painter.translate(0, std::max(0, (height() - (layout.lineCount() * lineHeight())) / 2));
    const QPalette palette = QGuiApplication::palette();
    painter.setPen(isEnabled() ? palette.color(ink_) : palette.color(QPalette::Disabled, QPalette::Text));
    layout.draw(&painter, {});
    const QTextLine last = layout.lineAt(layout.lineCount() - 1);
    const int lengthShown = last.textStart() + last.textLength();
    if (lengthShown < text_.size())
        painter.drawText(QPointF(last.naturalTextRect().right(), last.y() + last.ascent()), ellipsis);
    for (const Portrait& portrait : portraits_) {
        if (portrait.position >= lengthShown)
            break;
        const QTextLine line = layout.lineForTextPosition(portrait.position);
        const double left =
            std::min(line.cursorToX(portrait.position), line.cursorToX(portrait.position + 1));
        portrait.icon.paint(&painter, qRound(left), line.lineNumber() * lineHeight(), lineHeight() - 1,
                            lineHeight() - 1);
    }
}

SentenceLabel* makeSentence(const Sentence& sentence, const Game& game, const char* look) {
    auto* label = new SentenceLabel(look);
    label->setSentence(sentence, game);
    return label;
}

} // namespace understudy
