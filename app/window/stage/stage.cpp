#include "app/window/stage/stage.h"

#include "app/window/look/theme.h"
#include "app/window/stage/tallies.h"

#include <QMouseEvent>

namespace understudy {

namespace {

/// How far a view from `first` to `last` must move to hold `from` to `to`, with up to `margin` to spare.
double scrollToHold(double first, double last, double from, double to, double margin) {
    margin = std::clamp(((last - first) - (to - from)) / 2, 0.0, margin);
    return std::min(from - margin - first, std::max(0.0, to + margin - last));
}

} // namespace

Stage::Stage(StageScene scene, Viewport::Framing framing) : scene_(std::move(scene)), framing_(framing) {
    setAccessibleName(tr("Stage"));
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Stage::setScene(StageScene scene) {
    const StageScene old = std::exchange(scene_, std::move(scene));
    const auto spanOf = [](const Frame& frame) {
        return frame.shot ? std::optional(frame.shot->span) : std::nullopt;
    };
    if (old.frame.board != scene_.frame.board || spanOf(old.frame) != spanOf(scene_.frame)) {
        zoom_.reset();
        pan_ = {};
    } else if (scene_.frame.shot) {
        const bool isSameRun = old.world.origin.get() == scene_.world.origin.get();
        pan_ *= isSameRun ? lagAfter(static_cast<double>(scene_.world.tick - old.world.tick)) : 0;
    }
    update();
    Q_EMIT viewChanged();
}

Viewport Stage::view() const {
    Lens lens = lensFor(scene_);
    lens.cell = zoom_;
    lens.middle = {lens.middle.x + pan_.x(), lens.middle.y + pan_.y()};
    return {scene_.world.area().size, size(), devicePixelRatio(), framing_, lens};
}

void Stage::lookAt(Spot middle) {
    pan_ = {middle.x - focus().x, middle.y - focus().y};
    update();
    Q_EMIT viewChanged();
}

void Stage::panBy(QPointF pixels) {
    if (const Viewport now = view(); !pixels.isNull() && !now.showsAll())
        lookAt(now.spotOf(now.seen().center() + pixels));
}

void Stage::reveal(Area area) {
    const Viewport now = view();
    const QRectF& seen = now.seen();
    const QRectF rect = now.rectOf(area);
    panBy({scrollToHold(seen.left(), seen.right(), rect.left(), rect.right(), now.cell()),
           scrollToHold(seen.top(), seen.bottom(), rect.top(), rect.bottom(), now.cell())});
}

void Stage::zoomTo(std::optional<double> cell, QPointF about) {
    const Spot still = view().spotOf(about);
    zoom_ = cell;
    const Viewport now = view();
    const QPointF toMiddle = (now.seen().center() - about) / now.cell();
    lookAt(cell ? Spot{still.x + toMiddle.x(), still.y + toMiddle.y()} : focus());
}

std::optional<Cell> Stage::cellAt(QPointF point) const {
    const Viewport now = view();
    const Cell cell = now.cellCentredOn(point, {});
    return now.seen().contains(point) && scene_.world.area().contains({cell, {}}) ? std::optional(cell)
                                                                                  : std::nullopt;
}

void Stage::paintEvent(QPaintEvent* /*event*/) {
    const Viewport viewport = view();
    QPainter painter(this);
    paintWings(painter);
    board_.paint(painter, scene_, viewport);
    if (framing_ == Viewport::Framing::WithTallies) {
        std::optional<Gauge> gauge;
        if (const std::optional<Inkwell> ink = inkLeft())
            gauge = {tr("ink"), ink->left / ink->whole, board_.sprites().inkOf(ink->kind)};
        paintTallies(painter, viewport, scene_.frame.tallies, gauge);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    if (!viewport.showsAll())
        painter.setClipRect(viewport.uncut());
    Canvas canvas(painter, viewport, board_.sprites());
    if (wetLine_)
        paintWetLine(canvas, *wetLine_);
    Q_EMIT painted(canvas);
}

void Stage::paintWings(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 12, 12);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void Stage::setWetLine(std::optional<WetLine> line) {
    wetLine_ = std::move(line);
    update();
}

std::optional<Inkwell> Stage::inkLeft() const {
    std::optional<Inkwell> ink = scene_.frame.ink;
    if (!ink || ink->isBottomless())
        return std::nullopt;
    if (wetLine_)
        ink->left = std::max(0.0, ink->left - wetLine_->length());
    return ink;
}

void Stage::paintWetLine(Canvas& canvas, const WetLine& line) {
    const std::optional<Inkwell>& ink = scene_.frame.ink;
    canvas.line(line.spots(), ink ? board_.sprites().inkOf(ink->kind) : hue::chalk);
    if (line.isDry())
        canvas.tagAt(line.spots().back(), tr("No ink left"), hue::danger);
}

void Stage::mousePressEvent(QMouseEvent* event) {
    // What is scrolled out of sight cannot be picked.
    if (event->button() == Qt::LeftButton && view().uncut().contains(event->position()))
        Q_EMIT pressed(event->position());
}

void Stage::mouseMoveEvent(QMouseEvent* event) { Q_EMIT moved(event->position()); }

void Stage::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT released(event->position());
}

void Stage::leaveEvent(QEvent* /*event*/) { Q_EMIT left(); }

void Stage::resizeEvent(QResizeEvent* /*event*/) { Q_EMIT viewChanged(); }

} // namespace understudy
