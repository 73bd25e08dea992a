#include "app/window/effects/message_bubble.h"

#include "app/window/look/theme.h"

#include <QAccessible>

namespace understudy {
namespace {

QString bubbleLook(int fontPixels) {
    return QString("font-size: %1px; color: %2; background: %3; border: 2px solid %4; border-radius: 14px;"
                   "padding: 8px 12px;")
        .arg(QString::number(fontPixels), hue::floor.name(), hue::chalk.name(), hue::spotlight.name());
}

} // namespace

MessageBubble::MessageBubble(Stage& stage) : QLabel(&stage), stage_(stage) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void MessageBubble::showMessages(const QStringList& messages) {
    const QString all = messages.join('\n');
    if (all == text())
        return;
    setText(all);
    setAccessibleName(all);
    setVisible(!all.isEmpty());
    if (all.isEmpty())
        return;
    takePlace();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBubble::takePlace() {
    constexpr int padding = 16;
    constexpr qsizetype fewLetters = 160;
    constexpr int narrowest = 340;
    if (isHidden())
        return;
    // Keeping to the board leaves the counters in sight.
    const QRect board = stage_.view().seen().toRect();
    const int fontPixels = text().size() > fewLetters ? 14 : std::clamp(stage_.height() / 26, 17, 30);
    // A camera changes the view in every frame, and styling is slow.
    if (const QString look = bubbleLook(fontPixels); look != styleSheet())
        setStyleSheet(look);
    ensurePolished();
    const int widest =
        std::min({std::max(narrowest, board.width() - padding), stage_.width(), 44 * fontPixels});
    const int width = std::min(widest, fontMetrics().size(0, text()).width() + (3 * padding));
    const int top = stage_.view().talliesAreBeside() ? 0 : qRound(stage_.view().tallies().bottom());
    setGeometry(std::clamp(board.center().x() - (width / 2), 0, stage_.width() - width), top + 10, width,
                heightForWidth(width));
}

} // namespace understudy
