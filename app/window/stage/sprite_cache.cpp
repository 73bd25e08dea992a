#include "app/window/stage/sprite_cache.h"

#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"

#include <QtMath>

namespace understudy {
namespace {

constexpr double hiddenOpacity = 0.45;
/// In smaller cells an outline would be all that there is to see.
constexpr int smallestOutlinedCell = 4;
/// A kind whose frames come to more than this keeps only the one that shows.
constexpr std::int64_t mostSheetPixels = 16'000'000;

void paintSpriteOutline(QPainter& painter, const QRectF& rect, int cellPixels) {
    const double width = std::max(1.0, std::round(cellPixels / 16.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hue::covered, width));
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), width * 2,
                            width * 2);
}

/// Made light enough to be seen on the floor.
QColor overallColour(const QImage& image) {
    constexpr float darkestInk = 0.5F;
    const QColor mean = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    if (mean.alpha() == 0)
        return hue::chalk;
    return QColor::fromHslF(mean.hslHueF(), mean.hslSaturationF(), std::max(mean.lightnessF(), darkestInk));
}

} // namespace

QRectF trimmed(const QRectF& cells, const Kind& kind) {
    const double across = cells.width() / kind.size.width * kind.trim.x / milliCellsPerCell / 2;
    const double down = cells.height() / kind.size.height * kind.trim.y / milliCellsPerCell / 2;
    return cells.adjusted(across, down, -across, -down);
}

QPen inkPen(QColor colour, double cell) {
    constexpr double thinnestInk = 2;
    return {colour, std::max(thinnestInk, 2 * realOf(inkRadius) * cell), Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

bool SpriteCache::restyle(SpriteStyle style) {
    if (style.cellPixels < smallestOutlinedCell)
        style.outlined.clear();
    if (style == style_)
        return false;
    style_ = std::move(style);
    sheets_.assign(style_.kinds.size(), {});
    animated_.clear();
    for (KindId id{}; numberOf(id) < sheets_.size(); id = idAfter(id)) {
        const Shared<Artwork>& artwork = style_.kinds[numberOf(id)].artwork;
        sheets_[numberOf(id)].frames.resize(artwork ? artwork->frames.size() : 1);
        if (isAnimated(id))
            animated_.push_back(id);
    }
    showTick(tick_);
    return true;
}

bool SpriteCache::showTick(std::int64_t tick) {
    tick_ = tick;
    bool changed = false;
    for (const KindId id : animated_) {
        const Kind& kind = style_.kinds[numberOf(id)];
        Sheet& sheet = sheets_[numberOf(id)];
        const std::size_t before = std::exchange(sheet.shown, frameAtTick(*kind.artwork, tick));
        if (before == sheet.shown)
            continue;
        changed = true;
        const std::int64_t cells = std::ssize(sheet.frames) * kind.size.width * kind.size.height;
        if (cells * style_.cellPixels * style_.cellPixels > mostSheetPixels)
            sheet.frames[before] = {};
    }
    return changed;
}

const QImage& SpriteCache::imageOf(KindId kind, Cell facing) {
    const Pose pose = poseOf(style_.kinds.at(numberOf(kind)), facing);
    Sheet& sheet = sheets_[numberOf(kind)];
    QImage& image = sheet.frames[sheet.shown].at(static_cast<std::size_t>(pose));
    if (image.isNull())
        image = draw(kind, pose, sheet.shown);
    return image;
}

QColor SpriteCache::inkOf(KindId id) {
    QColor& ink = sheets_.at(numberOf(id)).ink;
    if (!ink.isValid()) {
        QImage sample(32, 32, QImage::Format_ARGB32_Premultiplied);
        sample.fill(Qt::transparent);
        QPainter painter(&sample);
        paintKind(painter, sample.rect(), id, kind(id));
        painter.end();
        ink = overallColour(sample);
    }
    return ink;
}

void SpriteCache::paint(QPainter& painter, const Sprite& sprite, const QRectF& rect) {
    if (sprite.span == 0 && shownSlantOf(sprite, kind(sprite.kind)) == 0) {
        painter.drawImage(rect, imageOf(sprite.kind, sprite.facing));
        return;
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(rect.center());
    painter.rotate(sprite.slant);
    if (sprite.span > 0)
        paintPiece(painter, sprite, rect.width() / sprite.size.width);
    else
        painter.drawImage(rect.translated(-rect.center()), imageOf(sprite.kind, sprite.facing));
    painter.restore();
}

void SpriteCache::paintSnapped(QPainter& painter, const Sprite& sprite, QPointF corner) {
    if (sprite.span == 0 && sprite.slant == 0)
        painter.drawImage(QPoint(qFloor(corner.x() + 0.5), qFloor(corner.y() + 0.5)),
                          imageOf(sprite.kind, sprite.facing));
    else
        paint(painter, sprite, {corner, QSizeF(sprite.size.width, sprite.size.height) * cellPixels()});
}

/// It lies level, about the painter's origin.
void SpriteCache::paintPiece(QPainter& painter, const Sprite& sprite, double cell) {
    if (kind(sprite.kind).hidden)
        painter.setOpacity(style_.showHidden ? painter.opacity() * hiddenOpacity : 0);
    painter.setPen(inkPen(contains(style_.outlined, sprite.kind) ? hue::covered : inkOf(sprite.kind), cell));
    const QPointF end(sprite.span * cell / 2, 0);
    painter.drawLine(-end, end);
}

QImage SpriteCache::draw(KindId id, Pose pose, std::size_t frame) const {
    const Kind& kind = style_.kinds.at(numberOf(id));
    QImage image(QSize(kind.size.width, kind.size.height) * style_.cellPixels,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (kind.hidden && !style_.showHidden)
        return image;

    QPainter painter(&image);
    const QRectF whole = trimmed(image.rect(), kind);
    QTransform turn = QTransform::fromTranslate(whole.center().x(), whole.center().y());
    if (pose == Pose::Left)
        turn.scale(-1, 1);
    else if (pose != Pose::Right)
        turn.rotate(pose == Pose::Up ? -90 : 90);
    painter.setTransform(turn);
    painter.setOpacity(kind.hidden ? hiddenOpacity : 1);
    paintKind(painter, turn.inverted().mapRect(whole), id, kind, frame);

    painter.resetTransform();
    painter.setOpacity(1);
    if (style_.showHidden)
        paintTwinBadge(painter, whole, id, style_.kinds);
    if (contains(style_.outlined, id))
        paintSpriteOutline(painter, whole, style_.cellPixels);
    return image;
}

} // namespace understudy
