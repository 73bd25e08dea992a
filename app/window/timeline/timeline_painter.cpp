#include "app/window/timeline/timeline_painter.h"

#include "app/window/look/icons.h"
#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "app/window/play/key_words.h"

#include <QGuiApplication>
#include <QWidget>

namespace understudy {
namespace {

/// For an event that is about no one thing.
QString iconOf(Cause cause) {
    switch (cause) {
    case Cause::Press:
    case Cause::Release:
        return "keyboard";
    case Cause::Timer:
        return "timer";
    case Cause::Counter:
        return "count";
    case Cause::Click:
        return "click";
    case Cause::Stroke:
        return "draw-mode";
    case Cause::Gone:
        return "delete";
    case Cause::Start:
        return "play";
    default:
        return "pattern";
    }
}

} // namespace

TimelinePainter::TimelinePainter(QWidget& widget, const Ruler& ruler)
    : painter_(&widget), palette_(QGuiApplication::palette()), rect_(widget.rect()), ruler_(ruler) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(palette_.color(widget.hasFocus() ? accentInk : QPalette::Base), 2));
    painter_.setBrush(palette_.base());
    painter_.drawRoundedRect(rect_.adjusted(1, 1, -1, -1), 10, 10);
    painter_.setClipRect(rect_.adjusted(3, 2, -3, -2));
    painter_.setOpacity(widget.isEnabled() ? 1 : 0.4);
}

void TimelinePainter::track(std::int64_t now, std::int64_t end) {
    const auto lineTo = [this](std::int64_t tick, QColor colour) {
        painter_.setPen(QPen(colour, 16, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(QLineF(std::max(0.0, ruler_.xOf(0)) + 2, middle(),
                                 std::min(rect_.right(), ruler_.xOf(tick)), middle()));
    };
    lineTo(end, palette_.color(QPalette::Window));
    lineTo(now, faded(hue::spotlight, 0.3F));
    painter_.setPen(QPen(palette_.color(QPalette::Mid), 1));
    for (std::int64_t second = ruler_.first() / ticksPerSecond; second * ticksPerSecond <= ruler_.last();
         ++second) {
        const double x = ruler_.xOf(second * ticksPerSecond);
        painter_.drawLine(QLineF(x, middle() + 12, x, middle() + 15));
    }
}

void TimelinePainter::mark(const Mark& mark, const Game& game, bool chosen) {
    const QPointF at(std::round(ruler_.notchOf(mark.tick)), std::round(middle()));
    const int half = chosen ? 13 : 11;
    const QRect place(at.toPoint() - QPoint(half, half), QSize(2 * half, 2 * half));
    const double opacity = painter_.opacity();
    painter_.setOpacity(mark.acted || chosen ? opacity : opacity * 0.55);
    picture(mark, game, place);
    painter_.setOpacity(opacity);
    if (mark.rule == RuleId::None) {
        painter_.setPen(QPen(palette_.color(QPalette::Base), 1.5));
        painter_.setBrush(palette_.color(warningInk));
        painter_.drawEllipse(place.topRight() + QPointF(-2, 2), 4, 4);
    }
}

void TimelinePainter::picture(const Mark& mark, const Game& game, const QRect& place) {
    const bool isKey = mark.cause == Cause::Press || mark.cause == Cause::Release;
    if (const std::optional<KindId> kind = mark.other ? mark.other : mark.mover; kind && !isKey) {
        portraitIcon(game, *kind).paint(&painter_, place);
        return;
    }
    painter_.setPen(QPen(palette_.color(softInk), 1));
    painter_.setBrush(palette_.base());
    painter_.drawRoundedRect(QRectF(place).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    const Rule* rule = mark.cause == Cause::Press ? game.rule(mark.rule) : nullptr;
    if (rule != nullptr && rule->trigger.key != Key::Space) {
        painter_.setPen(palette_.color(QPalette::Text));
        painter_.drawText(place, Qt::AlignCenter, keyCaption(rule->trigger.key));
    } else {
        lineIcon(iconOf(mark.cause)).paint(&painter_, place.adjusted(4, 4, -4, -4));
    }
}

void TimelinePainter::speck(std::int64_t tick) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(palette_.color(softInk));
    painter_.drawEllipse(QPointF(ruler_.notchOf(tick), middle()), 2.5, 2.5);
}

void TimelinePainter::playhead(std::int64_t now) {
    const double x = ruler_.xOf(now);
    painter_.setPen(QPen(palette_.color(QPalette::Text), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawLine(QLineF(x, 6, x, middle() + 15));
    painter_.setBrush(hue::spotlight);
    painter_.drawPolygon(QPolygonF({{x - 6, 3}, {x + 6, 3}, {x, 9}}));
}

void TimelinePainter::overview(std::int64_t end) {
    const QRectF whole(8, rect_.bottom() - 8, rect_.width() - 16, 4);
    const auto xOf = [&](std::int64_t tick) {
        return whole.left() +
               (whole.width() * static_cast<double>(std::min(tick, end)) / static_cast<double>(end));
    };
    const double width = std::max(12.0, xOf(ruler_.last()) - xOf(ruler_.first()));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(palette_.window());
    painter_.drawRoundedRect(whole, 2, 2);
    painter_.setBrush(palette_.color(softInk));
    painter_.drawRoundedRect(
        QRectF(std::min(xOf(ruler_.first()), whole.right() - width), whole.top(), width, whole.height()), 2,
        2);
}

void TimelinePainter::note(const QString& text) {
    painter_.setPen(palette_.color(softInk));
    painter_.drawText(rect_, Qt::AlignCenter, text);
}

} // namespace understudy
