#include "app/window/look/choices.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"
#include <QKeyEvent>

namespace understudy {
namespace {

constexpr int choicesWidth = 310;
constexpr int tallestChoices = 460;
constexpr int choicesMargin = 10;

} // namespace

Choices::Choices(const QString& heading, QWidget* parent) : QFrame(parent, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setAccessibleName(heading);
    setLook(this, "choices");
    auto* content = new QWidget;
    list_ = makeColumn(content, {.margin = choicesMargin});
    list_->addWidget(makeLabel(heading, "strong"));
    makeColumn(this)->addWidget(makeScroller(content));
}

void Choices::add(const Sentence& words, const Game& game, const QObject* context,
                  std::function<void()> chosen) {
    addButton(makeSentenceButton(words, game), context, std::move(chosen));
}

void Choices::add(const Entry& entry, const QObject* context, std::function<void()> chosen) {
    auto* button = new SentenceButton(entry.title, entry.icon);
    if (!entry.detail.isEmpty())
        button->setSentence(entry.detail.toStdString(), {});
    addButton(button, context, std::move(chosen));
}

void Choices::addButton(QAbstractButton* button, const QObject* context, std::function<void()> chosen) {
    list_->addWidget(button);
    connect(button, &QPushButton::clicked, this, &QWidget::close);
    connect(button, &QPushButton::clicked, context, std::move(chosen));
}

void Choices::addNote(const QString& note) {
    QLabel* label = makeLabel(note, "hint");
    label->setWordWrap(true);
    list_->addWidget(label);
}

void Choices::addHeading(const QString& heading) { list_->addWidget(makeLabel(heading, "section")); }

void Choices::addWords(const Sentence& words, const Game& game) {
    list_->addWidget(makeSentence(words, game));
}

void Choices::openBeside(const QRect& anchor) {
    place({parentWidget()->mapToGlobal(anchor.topLeft()), anchor.size()},
          parentWidget()->window()->geometry());
    show();
    setFocus();
}

void Choices::showBeside(const QRect& anchor) {
    setWindowFlags(Qt::Widget);
    place(anchor, parentWidget()->rect());
    show();
}

void Choices::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else
        QFrame::keyPressEvent(event);
}

void Choices::place(const QRect& anchor, const QRect& room) {
    ensurePolished();
    const int frame = 2 * frameWidth();
    resize(choicesWidth, std::min(tallestChoices, list_->totalHeightForWidth(choicesWidth - frame) + frame));
    const bool fitsUnder = anchor.bottom() + height() < room.bottom();
    move(std::min(anchor.left(), room.right() - width()),
         fitsUnder ? anchor.bottom() + 4 : std::max(room.top(), anchor.top() - height() - 4));
}

} // namespace understudy
