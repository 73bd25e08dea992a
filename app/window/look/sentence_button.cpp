#include "app/window/look/sentence_button.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"

#include <QEvent>
#include <QPainter>

namespace understudy {
namespace {

constexpr int buttonPadding = 9;
constexpr int buttonIconSide = 24;

} // namespace

SentenceButton::SentenceButton(const QString& title, QString icon)
    : icon_(std::move(icon)), title_(new SentenceLabel("strong")),
      words_(new SentenceLabel(title.isEmpty() ? "" : "hint")) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(words_->sizePolicy());

    QVBoxLayout* column = makeColumn(this, {.gap = 1});
    const int indent = icon_.isEmpty() ? 0 : buttonIconSide + buttonPadding;
    column->setContentsMargins(buttonPadding + indent, buttonPadding - 2, buttonPadding, buttonPadding - 2);
    for (SentenceLabel* label : {title_, words_}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    words_->hide();
    setTitle(title);
}

void SentenceButton::setTitle(const QString& title) {
    setAccessibleName(title);
    title_->setSentence(title.toStdString(), {});
    title_->setVisible(!title.isEmpty());
}

void SentenceButton::setSentence(const Sentence& sentence, const Game& game) {
    words_->setSentence(sentence, game);
    words_->setVisible(sentence != Sentence());
    if (title_->isHidden())
        setAccessibleName(textOf(sentence));
    else
        setAccessibleDescription(textOf(sentence));
}

void SentenceButton::setHighlighted(bool highlighted) {
    highlighted_ = highlighted;
    setLook(this, highlighted ? "primary" : "");
    for (SentenceLabel* label : {title_, words_})
        label->setInk(highlighted ? QPalette::HighlightedText : QPalette::ButtonText);
}

QSize SentenceButton::sizeHint() const { return layout()->sizeHint(); }

bool SentenceButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // By the second click the button may stand for something else, such as the answer to the next question.
    if (type == QEvent::MouseButtonDblClick)
        return true;
    if (type == QEvent::Enter || type == QEvent::FocusIn)
        Q_EMIT considered(isEnabled());
    else if (type == QEvent::Leave || type == QEvent::FocusOut)
        Q_EMIT considered(false);
    return QPushButton::event(event);
}

void SentenceButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    if (icon_.isEmpty())
        return;
    QPainter painter(this);
    const QRect place(buttonPadding, (height() - buttonIconSide) / 2, buttonIconSide, buttonIconSide);
    lineIcon(icon_, highlighted_ ? QPalette::HighlightedText : QPalette::ButtonText)
        .paint(&painter, place, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
}

SentenceButton* makeSentenceButton(const Sentence& sentence, const Game& game) {
    auto* button = new SentenceButton;
    button->setSentence(sentence, game);
    return button;
}

} // namespace understudy
