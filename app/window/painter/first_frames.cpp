#include "app/window/painter/first_frames.h"

#include "app/files/picture_file.h"
#include "app/window/look/artwork.h"
#include "app/window/look/pictures.h"

namespace understudy {
namespace {

constexpr int longestPainting = 128;
constexpr int usualGrain = 16;
constexpr int faintestTracedAlpha = 80;

/// Pixels with blended edges would not fill or pick well, so each is a sample from a larger drawing.
QImage tracedFrame(const Kind& kind, std::size_t frame, QSize size) {
    constexpr int enlargement = 5;
    QImage large = blankPixels(size * enlargement);
    QPainter painter(&large);
    paintKind(painter, large.rect(), {}, kind, frame);
    painter.end();
    QImage traced = blankPixels(size);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x) {
            const QRgb sample =
                large.pixel((QPoint(x, y) * enlargement) + (QPoint(1, 1) * (enlargement / 2)));
            if (qAlpha(sample) >= faintestTracedAlpha)
                traced.setPixel(x, y, QColor(sample).rgb());
        }
    return traced;
}

/// Pixel art keeps its pixels, or as near as the thing's present shape allows.
QSize sizeToRepaint(QSize pixels, Size cells) {
    const int grain = std::max((pixels.width() + cells.width - 1) / cells.width,
                               (pixels.height() + cells.height - 1) / cells.height);
    return paintingSize(cells, grain);
}

QList<QImage> storedFrames(const Kind& kind) {
    QList<QImage> frames;
    for (std::size_t frame = 0; frame < kind.artwork->frames.size(); ++frame)
        if (const QImage image = imageOfFrame(*kind.artwork, frame); !image.isNull())
            frames.append(
                image
                    .scaled(frames.isEmpty() ? sizeToRepaint(image.size(), kind.size) : frames.first().size())
                    .convertToFormat(QImage::Format_ARGB32));
    return frames;
}

} // namespace

QSize paintingSize(Size cells, int pixelsToCell) {
    return QSize(cells.width, cells.height) *
           std::min(pixelsToCell, longestPainting / std::max(cells.width, cells.height));
}

Flipbook firstFramesOf(const Kind& kind) {
    Flipbook book;
    if (kind.artwork)
        book.framesPerSecond = kind.artwork->framesPerSecond;
    if (kind.artwork && kind.artwork->form == Artwork::Form::Pixels)
        book.frames = storedFrames(kind);
    else if (kind.artwork || !kind.picture.empty())
        for (std::size_t frame = 0; frame < (kind.artwork ? kind.artwork->frames.size() : 1); ++frame)
            book.frames.append(tracedFrame(kind, frame, paintingSize(kind.size, pixelGrains.back())));
    if (book.frames.isEmpty())
        book.frames.append(blankPixels(paintingSize(kind.size, usualGrain)));
    return book;
}

} // namespace understudy
