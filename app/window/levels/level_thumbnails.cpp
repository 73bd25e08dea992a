#include "app/window/levels/level_thumbnails.h"

#include "app/window/look/theme.h"

#include <QPainter>

namespace understudy {
namespace {

/// Boards are drawn this much too large and then shrunk, so that thin things still show.
constexpr int thumbnailOversampling = 2;
constexpr int largestThumbnailCell = 12;

} // namespace

QPixmap LevelThumbnails::of(const Shared<Board>& board, const std::vector<Kind>& kinds, QSize size) {
    if (kinds != kinds_ || size != size_) {
        kinds_ = kinds;
        size_ = size;
        kept_.clear();
    }
    if (const Kept* known = kept_.object(board.get()))
        return known->picture;
    QPixmap picture = draw(board);
    kept_.insert(board.get(), new Kept{board, picture});
    return picture;
}

QPixmap LevelThumbnails::draw(const Shared<Board>& board) {
    const QSize cells(board->size.width, board->size.height);
    const QSize fitted = cells.scaled(size_ * 0.9, Qt::KeepAspectRatio).expandedTo({1, 1});
    const int cellPixels =
        std::clamp(thumbnailOversampling * fitted.width() / cells.width(), 1, largestThumbnailCell);
    const QImage small = picture_.update(board, kinds_, board->area(), cellPixels)
                             .scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QPixmap picture(size_);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(picture.rect(), size_.height() / 7.0, size_.height() / 7.0);
    painter.drawImage((size_.width() - fitted.width()) / 2, (size_.height() - fitted.height()) / 2, small);
    return picture;
}

} // namespace understudy
