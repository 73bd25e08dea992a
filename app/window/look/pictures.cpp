#include "app/window/look/pictures.h"

#include "app/window/look/artwork.h"
#include "app/window/look/theme.h"

#include <QDir>
#include <QLocale>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <array>

namespace understudy {
namespace {

constexpr std::array plainColours{
    QColor(0x7c, 0x8c, 0xf8), QColor(0xff, 0x7a, 0x6b), QColor(0x3f, 0xd6, 0xb0),
    QColor(0xff, 0xd1, 0x5c), QColor(0xc7, 0x8b, 0xff), QColor(0x5c, 0xc8, 0xff),
    QColor(0xff, 0x8f, 0xc7), QColor(0xa5, 0xe0, 0x5a), QColor(0xff, 0xa8, 0x4d)};

constexpr double longestPortrait = 2.2;

/// Empty unless the name is that of a built-in picture.
QString pictureFile(const std::string& picture) {
    static const QDir folder(":/resources/pictures");
    static const QStringList files = folder.entryList();
    const QString file = QString::fromStdString(picture) + ".svg";
    return files.contains(file) ? folder.filePath(file) : QString();
}

void paintBlock(QPainter& painter, const QRectF& rect, double unit) {
    const QColor colour = painter.brush().color();
    const double gap = unit * 0.04;
    const double corner = unit * 0.18;
    painter.setBrush(colour.darker(135));
    painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), corner, corner);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -unit * 0.16), corner, corner);
}

void paintToken(QPainter& painter, const QRectF& rect, double unit, std::size_t form) {
    const double gap = unit * 0.1;
    const QRectF body = rect.adjusted(gap, gap, -gap, -gap);
    const QPointF middle = body.center();
    if (form % 3 == 0)
        painter.drawRoundedRect(body, unit * 0.4, unit * 0.4);
    else if (form % 3 == 1)
        painter.drawPolygon(QPolygonF({{middle.x(), body.top()},
                                       {body.right(), middle.y()},
                                       {middle.x(), body.bottom()},
                                       {body.left(), middle.y()}}));
    else
        painter.drawPolygon(QPolygonF({{middle.x(), body.top()}, body.bottomRight(), body.bottomLeft()}));
}

void paintPlainShape(QPainter& painter, const QRectF& rect, KindId id, const Kind& kind) {
    const double unit = std::min(rect.width(), rect.height());
    const QColor colour = plainColours.at(numberOf(id) % plainColours.size());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (kind.backdrop)
        painter.fillRect(rect, faded(colour, 0.3F));
    else if (kind.solid)
        paintBlock(painter, rect, unit);
    else
        paintToken(painter, rect, unit, numberOf(id) + (numberOf(id) / plainColours.size()));
}

/// From 1.
int twinNumberOf(KindId id, std::span<const Kind> kinds) {
    const Kind& kind = kinds[numberOf(id)];
    if (!kind.family || (kind.picture.empty() && !kind.artwork))
        return 1;
    return 1 + static_cast<int>(std::ranges::count_if(kinds.first(numberOf(id)), [&](const Kind& earlier) {
               return !earlier.deleted && earlier.family == kind.family && earlier.picture == kind.picture &&
                      earlier.artwork == kind.artwork;
           }));
}

QPixmap paintPortrait(std::span<const Kind> kinds, KindId id, int side) {
    const Kind& kind = kinds[numberOf(id)];
    QPixmap portrait(side, side);
    portrait.fill(Qt::transparent);
    QPainter painter(&portrait);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::floor);
    painter.drawRoundedRect(portrait.rect(), side * 0.22, side * 0.22);
    // A long thing is squeezed, or it would be a mere line.
    const QSizeF shape(std::min<double>(kind.size.width, kind.size.height * longestPortrait),
                       std::min<double>(kind.size.height, kind.size.width * longestPortrait));
    const QSize inner = shape.scaled(side * 0.84, side * 0.84, Qt::KeepAspectRatio).toSize();
    const QPoint corner((side - inner.width()) / 2, (side - inner.height()) / 2);
    paintKind(painter, QRect(corner, inner), id, kind);
    paintTwinBadge(painter, portrait.rect(), id, kinds);
    return portrait;
}

std::size_t hashOfFirstFrame(const Shared<Artwork>& artwork) {
    return artwork ? qHashMulti(0, static_cast<int>(artwork->form), QByteArrayView(artwork->frames.front()))
                   : 0;
}

QPixmap keptPortrait(std::span<const Kind> kinds, KindId id, int side) {
    const Kind& kind = kinds[numberOf(id)];
    const std::size_t looks =
        qHashMulti(0, numberOf(id), side, kind.size.width, kind.size.height, kind.solid, kind.backdrop,
                   twinNumberOf(id, kinds), hashOfFirstFrame(kind.artwork));
    const QString key = QString("portrait %1 %2").arg(looks).arg(pictureFile(kind.picture));
    QPixmap portrait;
    if (!QPixmapCache::find(key, &portrait)) {
        portrait = paintPortrait(kinds, id, side);
        QPixmapCache::insert(key, portrait);
    }
    return portrait;
}

} // namespace

void paintKind(QPainter& painter, const QRectF& rect, KindId id, const Kind& kind, std::size_t frame) {
    if (kind.artwork && paintArtwork(painter, rect, *kind.artwork, frame))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QString file = pictureFile(kind.picture); !file.isEmpty())
        QSvgRenderer(file).render(&painter, rect);
    else
        paintPlainShape(painter, rect, id, kind);
    painter.restore();
}

void paintTwinBadge(QPainter& painter, const QRectF& rect, KindId id, std::span<const Kind> kinds) {
    const int number = twinNumberOf(id, kinds);
    if (number == 1)
        return;
    const double side = std::min(rect.width(), rect.height()) / 2;
    const QRectF badge(rect.right() - side, rect.bottom() - side, side, side);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(side * 0.75)));
    font.setBold(true);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::chalk);
    painter.drawEllipse(badge);
    painter.setPen(hue::floor);
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter, QLocale().toString(number));
    painter.restore();
}

QIcon untintedIcon(const QPixmap& picture, QIcon otherSizes) {
    for (const auto mode : {QIcon::Normal, QIcon::Selected})
        otherSizes.addPixmap(picture, mode);
    return otherSizes;
}

QIcon portraitIcon(const Game& game, KindId id) {
    QIcon icon;
    for (const int side : {28, 56, 84})
        icon = untintedIcon(keptPortrait(game.kinds, id, side), std::move(icon));
    return icon;
}

QPixmap portraitOf(const Kind& kind, int side) { return keptPortrait({&kind, 1}, {}, side); }

} // namespace understudy
