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

void paintBeside(QPainter& painter, const QRectF& column, const std::vector<Tally>& tallies) {
    QRectF line(column.left(), column.top() + 4, column.width() - 10, tallyHeight / 2);
    for (const Tally& tally : tallies) {
        letter(painter, line, Qt::AlignRight, textOf(tally.name), tallyName);
        letter(painter, line.translated(0, 22), Qt::AlignRight, QLocale().toString(tally.value), tallyValue);
        line.translate(0, tallyHeight);
    }
}

void paintAbove(QPainter& painter, const QRectF& band, const std::vector<Tally>& tallies) {
    const auto count = static_cast<double>(tallies.size());
    const double width = std::min(widestTally, band.width() / count);
    QRectF half(band.center().x() - (width * count / 2), band.top(), (width / 2) - 4, band.height());
    for (const Tally& tally : tallies) {
        letter(painter, half, Qt::AlignRight, textOf(tally.name), tallyName);
        letter(painter, half.translated(half.width() + 8, 0), Qt::AlignLeft, QLocale().toString(tally.value),
               tallyValue);
        half.translate(width, 0);
    }
}

} // namespace

void paintTallies(QPainter& painter, const Viewport& view, const std::vector<Tally>& tallies) {
    if (tallies.empty())
        return;
    if (view.talliesAreBeside())
        paintBeside(painter, view.tallies(), tallies);
    else
        paintAbove(painter, view.tallies(), tallies);
}

} // namespace understudy
