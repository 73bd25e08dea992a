#include "app/window/look/artwork.h"

#include "app/files/picture_file.h"
#include "app/files/picture_svg.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QSvgRenderer>
#include <QtMath>

namespace understudy {
namespace {

constexpr int smallestWordPixels = 5;
constexpr int lettersToCell = 3;
constexpr int widestWordCells = 10;

QRectF fittedWithin(const QRectF& room, QSizeF shape) {
    QRectF fitted({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

/// In device pixels, whichever way the painter is turned.
QSize sizeOnDevice(const QPainter& painter, const QRectF& rect) {
    const auto length = [&](QPointF side) {
        return std::max(1, qRound(painter.deviceTransform().map(QLineF({}, side)).length()));
    };
    return {length({rect.width(), 0}), length({0, rect.height()})};
}

/// A painter's own smoothing skips pixels when it shrinks by more than half.
void paintSmoothly(QPainter& painter, const QRectF& rect, const QImage& image) {
    painter.drawImage(
        rect, image.scaled(sizeOnDevice(painter, rect), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

bool paintStoredImage(QPainter& painter, const QRectF& rect, const Artwork& artwork, std::size_t frame) {
    const QImage image = imageOfFrame(artwork, frame);
    if (image.isNull())
        return false;
    if (artwork.form == Artwork::Form::Pixels)
        paintPixels(painter, rect, image);
    else
        paintSmoothly(painter, fittedWithin(rect, image.size()), image);
    return true;
}

bool paintDrawing(QPainter& painter, const QRectF& rect, const std::string& text) {
    const Result<QByteArray> svg = selfContainedSvg(text);
    if (!svg)
        return false;
    QSvgRenderer drawing(*svg);
    if (!drawing.isValid() || drawing.viewBoxF().isEmpty())
        return false;
    const QRectF place = fittedWithin(rect, drawing.viewBoxF().size());
    painter.save();
    painter.setClipRect(place, Qt::IntersectClip);
    drawing.render(&painter, place);
    painter.restore();
    return true;
}

/// The largest letters with which the words fit. It is null if even the smallest do not.
std::optional<QFont> fontToFit(const QString& words, const QRectF& room, int flags) {
    QFont font;
    font.setBold(true);
    std::optional<QFont> best;
    for (int least = smallestWordPixels, most = qCeil(room.height()); least <= most;) {
        font.setPixelSize((least + most) / 2);
        const QSizeF needed = QFontMetricsF(font).boundingRect(room, flags, words).size();
        if (needed.width() <= room.width() && needed.height() <= room.height()) {
            best = font;
            least = font.pixelSize() + 1;
        } else {
            most = font.pixelSize() - 1;
        }
    }
    return best;
}

void paintWordCard(QPainter& painter, const QRectF& rect, const QString& words) {
    const double unit = std::min(rect.width(), rect.height());
    const auto inset = [&](double across, double down) {
        return rect.adjusted(across, down, -across, -down);
    };
    const QRectF room = inset(unit * 0.12, unit * 0.06);
    int flags = Qt::AlignCenter | Qt::TextWordWrap;
    std::optional<QFont> font = fontToFit(words, room, flags);
    if (!font) {
        flags = Qt::AlignCenter | Qt::TextWrapAnywhere;
        font = fontToFit(words, room, flags);
    }
    QFont smallest;
    smallest.setPixelSize(smallestWordPixels);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::chalk);
    painter.drawRoundedRect(inset(unit * 0.03, unit * 0.03), unit * 0.14, unit * 0.14);
    painter.setPen(hue::floor);
    painter.setFont(font.value_or(smallest));
    painter.drawText(room, flags, words);
    painter.restore();
}

Size cellsForWords(const QString& words) {
    int width = 1;
    int height = 0;
    for (const QString& line : words.split('\n')) {
        const int cells = static_cast<int>(line.size() / lettersToCell) + 1;
        width = std::clamp(cells, width, widestWordCells);
        height += (cells + widestWordCells - 1) / widestWordCells;
    }
    return {width, std::min(height, widestWordCells / 2)};
}

} // namespace

bool paintArtwork(QPainter& painter, const QRectF& rect, const Artwork& artwork, std::size_t frame) {
    if (artwork.form == Artwork::Form::Drawing)
        return paintDrawing(painter, rect, artwork.frames.front());
    if (artwork.form != Artwork::Form::Words)
        return paintStoredImage(painter, rect, artwork, frame);
    paintWordCard(painter, rect, textOf(artwork.frames.front()));
    return true;
}

void paintPixels(QPainter& painter, const QRectF& rect, const QImage& pixels) {
    const QSize size = sizeOnDevice(painter, rect);
    if (size.width() >= 2 * pixels.width() && size.height() >= 2 * pixels.height())
        painter.drawImage(rect, pixels.scaled(size));
    else if (size.width() >= pixels.width())
        // With hard edges, some pixels would be twice as wide as their neighbours.
        paintSmoothly(painter, rect, pixels.scaled(pixels.size() * 2));
    else
        paintSmoothly(painter, rect, pixels);
}

Size cellsFor(const Artwork& artwork) {
    if (artwork.form == Artwork::Form::Words)
        return cellsForWords(textOf(artwork.frames.front()));
    if (artwork.form != Artwork::Form::Drawing)
        return cellsShapedLike(imageOfFrame(artwork, 0).size());
    const Result<QByteArray> svg = selfContainedSvg(artwork.frames.front());
    return svg ? cellsShapedLike(QSvgRenderer(*svg).viewBoxF().size()) : Size{};
}

} // namespace understudy
