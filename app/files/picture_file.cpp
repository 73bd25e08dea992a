#include "app/files/picture_file.h"

#include "app/files/game_file.h"
#include "app/files/picture_svg.h"
#include "core/model/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace understudy {
namespace {

struct PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)
};

constexpr qint64 mostPicturePixels = 30'000'000;
/// A JPEG is scaled while it is decoded, so a camera's largest are quick enough.
constexpr qint64 mostJpegPixels = 110'000'000;
constexpr qint64 mostFilmPixels = 300'000'000;
constexpr int mostFilmFrames = 1000;

constexpr int longestPixelArt = 128;
constexpr int longestPhoto = 512;
constexpr int longestFilm = 160;
/// For a frame that is found in a game.
constexpr int longestKeptFrame = 2048;
constexpr int longestShapeCells = 4;

/// Browsers show a GIF's frame for the usual time if it asks for none to speak of, and GIFs rely on that.
constexpr int shortestDelayMilliseconds = 20;
constexpr int usualDelayMilliseconds = 100;

/// Frames, each with the time at which it gives way to the next.
struct Film {
    QList<QImage> frames;
    QList<qint64> endMilliseconds;
    int shortestMilliseconds = std::numeric_limits<int>::max();

    void add(const QImage& frame, int delay) {
        const int lasts = delay < shortestDelayMilliseconds ? usualDelayMilliseconds : delay;
        frames.append(frame);
        endMilliseconds.append((endMilliseconds.isEmpty() ? 0 : endMilliseconds.last()) + lasts);
        shortestMilliseconds = std::min(shortestMilliseconds, lasts);
    }
};

tl::unexpected<Problem> pictureFault(const QString& cause) { return refusal(cause.toStdString()); }

tl::unexpected<Problem> damagedPicture() {
    return pictureFault(PictureFile::tr("the picture is damaged, or only a part of it is there"));
}

/// Artwork has one rate, so a frame that lingers is repeated, and a long film is thinned.
Artwork evenlyTimed(const Film& film, Artwork::Form form) {
    if (film.frames.size() == 1)
        return artworkOf(film.frames, form);
    const auto whole = static_cast<double>(film.endMilliseconds.last());
    const int count = std::min(qRound(whole / film.shortestMilliseconds), static_cast<int>(limits::frames));
    QList<QImage> frames;
    frames.reserve(count);
    for (int frame = 0; frame < count; ++frame) {
        const auto time = static_cast<qint64>((frame + 0.5) * whole / count);
        frames.append(film.frames.at(std::ranges::upper_bound(film.endMilliseconds, time) -
                                     film.endMilliseconds.begin()));
    }
    return artworkOf(frames, form, std::clamp(qRound(count * 1000 / whole), 1, limits::framesPerSecond));
}

/// Pixel art is stretched over its thing, so it gets clear margins that give it a shape of whole cells.
QImage paddedToCells(const QImage& image) {
    const Size cells = cellsShapedLike(image.size());
    const int cell = std::max((image.width() + cells.width - 1) / cells.width,
                              (image.height() + cells.height - 1) / cells.height);
    const QSize size = QSize(cells.width, cells.height) * cell;
    const QPoint corner((image.width() - size.width()) / 2, (image.height() - size.height()) / 2);
    return image.convertToFormat(QImage::Format_ARGB32).copy({corner, size});
}

Result<> checkPictureSize(QSize size, int frames, bool isJpeg) {
    const qint64 pixels = qint64{size.width()} * size.height();
    const qint64 most = isJpeg ? mostJpegPixels : mostPicturePixels;
    if (size.isEmpty())
        return damagedPicture();
    if (pixels > most)
        return pictureFault(
            PictureFile::tr(
                "it is too large, at %1 by %2 pixels; the limit is %3 million. Make it smaller first")
                .arg(size.width())
                .arg(size.height())
                .arg(most / 1'000'000));
    if (frames > mostFilmFrames || pixels * frames > mostFilmPixels)
        return pictureFault(
            PictureFile::tr("it is too long, at %1 frames. Make it shorter or smaller first").arg(frames));
    return {};
}

Result<Artwork> readPixels(QImageReader& reader) {
    const QSize size = reader.size();
    const int count = reader.supportsAnimation() ? std::max(1, reader.imageCount()) : 1;
    const bool isJpeg = reader.format() == "jpeg";
    if (const Result<> fits = checkPictureSize(size, count, isJpeg); !fits)
        return tl::make_unexpected(fits.error());

    const int longest = std::max(size.width(), size.height());
    const bool isPixelArt = !isJpeg && longest <= longestPixelArt;
    if (const int room = count > 1 ? longestFilm : longestPhoto; longest > room)
        reader.setScaledSize(size.scaled(room, room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    reader.setAutoTransform(true);
    Film film;
    for (int frame = 0; frame < count; ++frame) {
        const QImage image = reader.read();
        if (image.isNull())
            return damagedPicture();
        film.add(isPixelArt ? paddedToCells(image) : image, reader.nextImageDelay());
    }
    return evenlyTimed(film, isPixelArt ? Artwork::Form::Pixels : Artwork::Form::Photo);
}

Result<Artwork> readDrawing(const std::string& text) {
    return selfContainedSvg(text).and_then([](const QByteArray& svg) -> Result<Artwork> {
        const QSvgRenderer drawing(svg);
        if (!drawing.isValid() || drawing.viewBoxF().isEmpty())
            return pictureFault(
                PictureFile::tr("there is nothing in it that can be drawn. Save it as a PNG"));
        return Artwork{Artwork::Form::Drawing, {svg.toStdString()}};
    });
}

Result<Artwork> readPictureBytes(const std::string& text) {
    static const QByteArrayList formats{"png", "jpeg", "gif", "bmp", "webp"};
    QByteArray bytes = QByteArray::fromStdString(text);
    if (bytes.left(1024).trimmed().startsWith('<'))
        return readDrawing(text);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (formats.contains(reader.format()))
        return readPixels(reader);
    return pictureFault(PictureFile::tr("it is not a PNG, JPEG, GIF or SVG picture"));
}

std::string pngInBase64(const QImage& image) {
    // A photograph's notes may say who took it and where, and they must not travel with a child's game.
    QImage bare(image.size(), image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QPainter painter(&bare);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(bare.rect(), image);
    painter.end();
    QBuffer buffer;
    bare.save(&buffer, "png");
    return buffer.data().toBase64().toStdString();
}

} // namespace

Result<Artwork> readPicture(const QString& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        return readPictureBytes(bytes).map_error([&](const Problem& cause) {
            return Problem{QDir::toNativeSeparators(path).toStdString() + ": " + cause.message};
        });
    });
}

Artwork artworkOf(const QList<QImage>& frames, Artwork::Form form, int framesPerSecond) {
    Artwork artwork{form, {}, framesPerSecond};
    std::ranges::transform(frames, std::back_inserter(artwork.frames), pngInBase64);
    return artwork;
}

QImage imageOfFrame(const Artwork& artwork, std::size_t frame) {
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(artwork.frames.at(frame)));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    // Otherwise an SVG in a PNG's place would be drawn, unchecked.
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestKeptFrame)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32);
}

Size cellsShapedLike(QSizeF picture) {
    const auto cells = [](double along, double across) {
        // One that is half as long again is still one cell, as most figures are.
        return static_cast<int>(std::clamp((along / across) + 0.35, 1.0, double{longestShapeCells}));
    };
    if (picture.isEmpty())
        return {};
    return {cells(picture.width(), picture.height()), cells(picture.height(), picture.width())};
}

} // namespace understudy
