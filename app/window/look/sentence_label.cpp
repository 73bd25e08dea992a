#include "app/window/look/sentence_label.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QTextCursor>
#include <QtMath>

namespace understudy {
namespace {

constexpr int inlinePortraitPixels = 64;

QUrl portraitAddress(int number) { return {QString("portrait:%1").arg(number)}; }

QTextImageFormat portraitFormat(int number, int side) {
    QTextImageFormat format;
    format.setName(portraitAddress(number).toString());
    format.setWidth(side);
    format.setHeight(side);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    return format;
}

} // namespace

SentenceLabel::SentenceLabel(const char* look, Qt::Alignment alignment) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text_.setDefaultTextOption(option);
    text_.setDocumentMargin(0);
    text_.setUndoRedoEnabled(false);
    setLook(this, look);
}

void SentenceLabel::setSentence(const Sentence& sentence, const Game& game) {
    if (sentence == sentence_)
        return;
    sentence_ = sentence;
    portraits_.clear();
    for (const Phrase& phrase : sentence.phrases())
        if (phrase.picture)
            portraits_.append(portraitOf(game, *phrase.picture, inlinePortraitPixels));
    setAccessibleName(textOf(sentence));
    compose();
}

void SentenceLabel::setInk(QPalette::ColorRole role) {
    ink_ = role;
    update();
}

void SentenceLabel::compose() {
    text_.clear();
    text_.setDefaultFont(font());
    const int side = fontMetrics().height() + 2;
    const int pixels = qCeil(side * devicePixelRatio());
    QTextCharFormat name;
    name.setFontWeight(QFont::Bold);
    QTextCursor cursor(&text_);
    int number = 0;
    for (const Phrase& phrase : sentence_.phrases()) {
        if (!phrase.picture) {
            cursor.insertText(textOf(phrase.text), {});
            continue;
        }
        text_.addResource(QTextDocument::ImageResource, portraitAddress(number),
                          portraits_.at(number).scaledToHeight(pixels, Qt::SmoothTransformation));
        cursor.insertImage(portraitFormat(number++, side));
        // The word joiner keeps a picture on the same line as its name.
        cursor.insertText(QStringLiteral("\u2060\u202f") + textOf(phrase.text), name);
    }
    updateGeometry();
    update();
}

QSize SentenceLabel::sizeHint() const {
    text_.setTextWidth(-1);
    return {qCeil(text_.idealWidth()), qCeil(text_.size().height())};
}

int SentenceLabel::heightForWidth(int width) const {
    text_.setTextWidth(width);
    return qCeil(text_.size().height());
}

void SentenceLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(0, std::max(0, (height() - heightForWidth(width())) / 2));
    QAbstractTextDocumentLayout::PaintContext context;
    const QPalette palette = QGuiApplication::palette();
    context.palette.setColor(QPalette::Text, isEnabled() ? palette.color(ink_)
                                                         : palette.color(QPalette::Disabled, QPalette::Text));
    text_.documentLayout()->draw(&painter, context);
}

void SentenceLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        compose();
    QWidget::changeEvent(event);
}

} // namespace understudy
