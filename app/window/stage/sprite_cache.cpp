#include "app/window/stage/sprite_cache.h"

#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "core/model/lists.h"

#include <QPainter>

namespace understudy {
namespace {

constexpr double hiddenOpacity = 0.45;
/// In smaller cells an outline would be all that there is to see.
constexpr int smallestOutlinedCell = 4;

void paintSpriteOutline(QPainter& painter, const QRectF& rect, int cellPixels) {
    const double width = std::max(1.0, std::round(cellPixels / 16.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hue::covered, width));
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), width * 2,
                            width * 2);
}

} // namespace

bool SpriteCache::restyle(SpriteStyle style) {
    if (style.cellPixels < smallestOutlinedCell)
        style.outlined.clear();
    if (style == style_)
        return false;
    style_ = std::move(style);
    images_.assign(style_.kinds.size(), {});
    return true;
}

const QImage& SpriteCache::imageOf(KindId kind, Cell facing) {
    const Pose pose = style_.kinds.at(numberOf(kind)).turns ? poseOf(facing) : Pose::Right;
    QImage& image = images_.at(numberOf(kind)).at(static_cast<std::size_t>(pose));
    if (image.isNull())
        image = draw(kind, pose);
    return image;
}

SpriteCache::Pose SpriteCache::poseOf(Cell facing) {
    if (facing.x != 0 || facing.y == 0)
        return facing.x < 0 ? Pose::Left : Pose::Right;
    return facing.y < 0 ? Pose::Up : Pose::Down;
}

QImage SpriteCache::draw(KindId id, Pose pose) const {
    const Kind& kind = style_.kinds.at(numberOf(id));
    QImage image(QSize(kind.size.width, kind.size.height) * style_.cellPixels,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (kind.hidden && !style_.showHidden)
        return image;

    QPainter painter(&image);
    const QRectF whole = image.rect();
    QTransform turn = QTransform::fromTranslate(whole.center().x(), whole.center().y());
    if (pose == Pose::Left)
        turn.scale(-1, 1);
    else if (pose != Pose::Right)
        turn.rotate(pose == Pose::Up ? -90 : 90);
    painter.setTransform(turn);
    painter.setOpacity(kind.hidden ? hiddenOpacity : 1);
    paintKind(painter, turn.inverted().mapRect(whole), id, kind);

    painter.resetTransform();
    painter.setOpacity(1);
    if (style_.showHidden)
        paintTwinBadge(painter, whole, id, style_.kinds);
    if (contains(style_.outlined, id))
        paintSpriteOutline(painter, whole, style_.cellPixels);
    return image;
}

} // namespace understudy
