#include "app/window/stage/board_painter.h"

namespace understudy {
namespace {

/// So that no picture of a very large kind takes more than a few megabytes.
constexpr double largestSpritePixels = 2048;

double largestCellFor(const Game& game) {
    int side = 1;
    for (const Kind& kind : game.kinds)
        side = std::max({side, kind.size.width, kind.size.height});
    return std::min(Lens::usualLargestCell, largestSpritePixels / side);
}

} // namespace

Lens lensFor(const StageScene& scene) {
    const std::optional<Shot>& shot = scene.frame.shot;
    const Size board = scene.world.area().size;
    return {.span = shot ? std::optional(shot->span) : std::nullopt,
            .middle = shot ? shot->focus : Spot{board.width / 2.0, board.height / 2.0},
            .largestCell = largestCellFor(scene.rules.game())};
}

void BoardPainter::paint(QPainter& painter, const StageScene& scene, const Viewport& view) {
    if (sprites_.restyle({scene.rules.game().kinds, view.cellPixels(), scene.showHidden, scene.outlined}))
        resting_.forget();
    // In device pixels every picture is copied as it is, which is both crisp and quick.
    const double ratio = view.pixelRatio();
    const auto inDevicePixels = [ratio](const QRectF& rect) {
        return QRect((rect.topLeft() * ratio).toPoint(), (rect.size() * ratio).toSize());
    };
    const Area cells = view.seenCells();
    const QRect place = inDevicePixels(view.rectOf(cells));
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.setClipRect(inDevicePixels(view.seen()));
    const QImage& resting = resting_.update(cells, scene.frame, scene.world, scene.rules, sprites_);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, resting.size() != place.size());
    painter.drawImage(place, resting);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    paintSprites(painter, scene, view);
    painter.restore();
}

void BoardPainter::paintSprites(QPainter& painter, const StageScene& scene, const Viewport& view) {
    const double margin = pictureOverhang(scene.rules) * view.cell();
    const QRectF near = view.seen().adjusted(-margin, -margin, margin, margin);
    const ObjectId flier = scene.frame.shot ? scene.frame.shot->flier : ObjectId::None;
    for (const Sprite& sprite : scene.frame.sprites) {
        const QRectF rect = view.rectOf(sprite.at, sprite.size);
        // Rounded once with the board and once by itself, what the camera follows would tremble.
        const QPointF slip = sprite.id == flier ? view.slip() : QPointF();
        if (rect.intersects(near))
            sprites_.paintSnapped(painter, sprite, (rect.topLeft() + slip) * view.pixelRatio());
    }
}

} // namespace understudy
