#include "app/window/timeline/bubble.h"

#include "app/window/look/controls.h"

namespace understudy {
namespace {

constexpr int widestBubble = 460;

} // namespace

Bubble::Bubble(QWidget* parent) : QFrame(parent) {
    setLook(this, "popover");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    makeColumn(this, {.margin = 6})->addWidget(words_);
    hide();
}

void Bubble::setWords(const Sentence& words, const Game& game) { words_->setSentence(words, game); }

void Bubble::showAbove(QPoint point) {
    ensurePolished();
    layout()->invalidate();
    const int width = std::min(sizeHint().width(), widestBubble);
    const int height = heightForWidth(width);
    const int left = std::max(0, std::min(point.x() - (width / 2), parentWidget()->width() - width));
    setGeometry(left, point.y() - height - 2, width, height);
    show();
    raise();
}

} // namespace understudy
