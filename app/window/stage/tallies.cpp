#include "app/window/stage/tallies.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QLocale>

namespace understudy {
namespace {

constexpr double tallyHeight = 58;
constexpr double widestTally = 220;
constexpr int smallestLettering = 10;

struct Lettering {
    int pixels = 0;
    QColor colour;
    bool bold = false;
};

constexpr Lettering tallyName{14, QColor(0xb9, 0xbb, 0xd9)};
constexpr Lettering tallyValue{22, hue::chalk, true};

void letter(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text,
            Lettering style) {
    QFont font = painter.font();
    font.setBold(style.bold);
    font.setPixelSize(style.pixels);
    // Half a number would be a wrong number, so text shrinks before it is cut.
    while (font.pixelSize() > smallestLettering && QFontMetrics(font).horizontalAdvance(text) > rect.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(rect, painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(rect.width())),
                     QTextOption(alignment | Qt::AlignVCenter));
}

void paintBar(QPainter& painter, const QRectF& room, const Gauge& gauge) {
    constexpr double thickness = 14;
    const QRectF bar(room.left(), room.center().y() - (thickness / 2), room.width(), thickness);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(gauge.full > 0 ? tallyName.colour : hue::danger, 1.5));
    painter.setBrush(hue::floor);
    painter.drawRoundedRect(bar, 5, 5);
    const QRectF inside = bar.adjusted(2.5, 2.5, -2.5, -2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gauge.colour);
    painter.drawRoundedRect(QRectF(inside.topLeft(), QSizeF(inside.width() * gauge.full, inside.height())), 3,
                            3);
    painter.restore();
}

/// Where a name goes, and where its value.
struct TallySlot {
    QRectF name;
    QRectF value;
};

TallySlot slotBeside(const QRectF& column, double index) {
    const QRectF line(column.left(), column.top() + 4 + (index * tallyHeight), column.width() - 10,
                      tallyHeight / 2);
    return {line, line.translated(0, 22)};
}

TallySlot slotAbove(const QRectF& band, double index, double count) {
    const double width = std::min(widestTally, band.width() / count);
    const QRectF half(band.center().x() + (width * (index - (count / 2))), band.top(), (width / 2) - 4,
                      band.height());
    return {half, half.translated(half.width() + 8, 0)};
}

} // namespace

void paintTallies(QPainter& painter, const Viewport& view, const std::vector<Tally>& tallies,
                  const std::optional<Gauge>& gauge) {
    const bool beside = view.talliesAreBeside();
    const auto count = static_cast<double>(tallies.size() + (gauge ? 1 : 0));
    double index = 0;
    const auto nameNext = [&](const QString& name) {
        const TallySlot slot =
            beside ? slotBeside(view.tallies(), index) : slotAbove(view.tallies(), index, count);
        ++index;
        letter(painter, slot.name, Qt::AlignRight, name, tallyName);
        return slot.value;
    };
    for (const Tally& tally : tallies)
        letter(painter, nameNext(textOf(tally.name)), beside ? Qt::AlignRight : Qt::AlignLeft,
               QLocale().toString(tally.value), tallyValue);
    if (gauge)
        paintBar(painter, nameNext(gauge->name), *gauge);
}

} // namespace understudy
