#include "app/window/generate/level_view.h"

#include "app/window/look/theme.h"
#include "app/window/transfer/level_picture.h"

namespace understudy {

void LevelView::setLevel(const Shared<Board>& board, const std::vector<Kind>& kinds) {
    if (board.get() == board_.get() && kinds == kinds_)
        return;
    board_ = board;
    kinds_ = kinds;
    picture_ = {};
    update();
}

QRectF LevelView::rectOf(Area area) const {
    constexpr double margin = 8;
    const Size cells = board_->size;
    const double cell =
        std::max(0.1, std::min((width() - margin) / cells.width, (height() - margin) / cells.height));
    const QPointF corner((width() - (cell * cells.width)) / 2, (height() - (cell * cells.height)) / 2);
    return {corner + (QPointF(area.at.x, area.at.y) * cell),
            QSizeF(area.size.width, area.size.height) * cell};
}

Cell LevelView::cellAt(QPointF point) const {
    const QRectF first = rectOf({});
    const QPointF cells = (point - first.topLeft()) / first.width();
    return board_->area().fit({{qFloor(cells.x()), qFloor(cells.y())}, {}});
}

void LevelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 8, 8);
    if (!board_)
        return;
    const QRectF place = rectOf(board_->area());
    const QSize pixels = (place.size() * devicePixelRatio()).toSize().expandedTo({1, 1});
    if (picture_.size() != pixels) {
        // Too large and then shrunk, so that thin things still show.
        const int cell = std::max(8, qCeil(rectOf({}).width() * devicePixelRatio()));
        picture_ = pictureOfLevel(*board_, {kinds_, cell, true}, {4096, 4096})
                       .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.drawImage(place, picture_);
}

} // namespace understudy
