#include "app/window/stage/stage.h"

#include "app/window/look/theme.h"
#include "app/window/stage/tallies.h"

#include <QMouseEvent>

namespace understudy {

Stage::Stage(StageScene scene, Viewport::Framing framing) : scene_(std::move(scene)), framing_(framing) {
    setAccessibleName(tr("Stage"));
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Stage::setScene(StageScene scene) {
    scene_ = std::move(scene);
    update();
}

Viewport Stage::view() const { return {scene_.world.area().size, size(), devicePixelRatio(), framing_}; }

std::optional<Cell> Stage::cellAt(QPointF point) const {
    const Cell cell = view().cellCentredOn(point, {});
    return scene_.world.area().contains({cell, {}}) ? std::optional(cell) : std::nullopt;
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    const Viewport viewport = view();
    if (sprites_.restyle(
            {scene_.rules.game().kinds, viewport.cellPixels(), scene_.showHidden, scene_.outlined}))
        resting_.forget();

    QPainter painter(this);
    paintWings(painter);
    paintBoard(painter, viewport);
    if (framing_ == Viewport::Framing::WithTallies)
        paintTallies(painter, viewport, scene_.frame.tallies);

    painter.setRenderHint(QPainter::Antialiasing);
    Canvas canvas(painter, viewport, sprites_);
    Q_EMIT painted(canvas);
}

void Stage::paintWings(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 12, 12);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void Stage::paintBoard(QPainter& painter, const Viewport& view) {
    // In device pixels every picture is copied as it is, which is both crisp and quick.
    const double ratio = view.pixelRatio();
    const QRect board((view.board().topLeft() * ratio).toPoint(), (view.board().size() * ratio).toSize());
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.setClipRect(board);
    const QImage& resting = resting_.update(scene_.frame, scene_.world, scene_.rules, sprites_);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, resting.size() != board.size());
    painter.drawImage(board, resting);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const Sprite& sprite : scene_.frame.sprites)
        painter.drawImage((view.pointOf(sprite.at) * ratio).toPoint(),
                          sprites_.imageOf(sprite.kind, sprite.facing));
    painter.restore();
}

void Stage::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT pressed(event->position());
}

void Stage::mouseMoveEvent(QMouseEvent* event) { Q_EMIT moved(event->position()); }

void Stage::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT released(event->position());
}

void Stage::leaveEvent(QEvent* /*event*/) { Q_EMIT left(); }

} // namespace understudy
