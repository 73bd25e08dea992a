#include "app/window/timeline/timeline_painter.h"

#include "app/window/look/theme.h"

#include <QGuiApplication>
#include <QWidget>

namespace understudy {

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
        painter_.drawLine(QLineF(x, middle() + 10, x, middle() + 14));
    }
}

void TimelinePainter::mark(const Mark& mark, bool chosen) {
    const QPointF at(ruler_.notchOf(mark.tick), middle());
    const double radius = chosen ? 7.5 : 5;
    painter_.setPen(Qt::NoPen);
    if (mark.acted) {
        painter_.setBrush(palette_.color(accentInk));
        painter_.drawEllipse(at, radius, radius);
    } else if (mark.rule == RuleId::None) {
        const QPointF across(radius, 0);
        const QPointF down(0, radius + 1);
        painter_.setBrush(palette_.color(warningInk));
        painter_.drawPolygon(QPolygonF({at - across, at - down, at + across, at + down}));
    } else {
        painter_.setPen(QPen(palette_.color(softInk), 1.5));
        painter_.setBrush(palette_.base());
        painter_.drawEllipse(at, radius - 1.5, radius - 1.5);
    }
}

void TimelinePainter::playhead(std::int64_t now) {
    const double x = ruler_.xOf(now);
    painter_.setPen(QPen(palette_.color(QPalette::Text), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawLine(QLineF(x, 6, x, middle() + 13));
    painter_.setBrush(hue::spotlight);
    painter_.drawPolygon(QPolygonF({{x - 6, 4}, {x + 6, 4}, {x, 11}}));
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
