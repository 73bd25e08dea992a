#include "app/window/effects/pops.h"

#include "app/window/look/theme.h"
#include "core/model/fixed.h"

#include <numbers>

namespace understudy {
namespace {

void paintSwelling(Canvas& canvas, const Thing& thing, QPointF middle, double passed) {
    const double scale = 1 + (0.3 * passed);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(middle);
    painter.scale(scale, scale);
    painter.translate(-middle);
    canvas.picture(thing, spotOf(thing.position), 0.8 * (1 - passed));
    painter.restore();
}

void paintSparks(QPainter& painter, const QRectF& rect, double cell, const Flourishes::Pop& pop) {
    constexpr int sparks = 7;
    const double left = 1 - pop.passed;
    const double reach = 0.2 + (0.65 * (1 - (left * left)));
    for (int spark = 0; spark < sparks; ++spark) {
        // No two things burst quite alike.
        const double angle =
            static_cast<double>(numberOf(pop.thing.id)) + (2 * std::numbers::pi * spark / sparks);
        const QPointF way(std::cos(angle) * rect.width(), std::sin(angle) * rect.height());
        painter.setBrush(spark % 2 == 0 ? hue::spotlight : hue::chalk);
        painter.drawEllipse(rect.center() + (way * reach), cell * left / 9, cell * left / 9);
    }
}

} // namespace

void paintPop(Canvas& canvas, const Flourishes::Pop& pop) {
    const QRectF rect = canvas.rectOf(pop.thing);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setPen(Qt::NoPen);
    if (const double early = 2.5 * pop.passed; early < 1) {
        paintSwelling(canvas, pop.thing, rect.center(), early);
        painter.setBrush(faded(hue::chalk, static_cast<float>(0.55 * (1 - early))));
        painter.drawEllipse(rect.center(), rect.width() * (0.3 + (early / 4)),
                            rect.height() * (0.3 + (early / 4)));
    }
    paintSparks(painter, rect, canvas.view().cell(), pop);
    painter.restore();
}

} // namespace understudy
