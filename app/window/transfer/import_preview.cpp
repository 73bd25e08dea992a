#include "app/window/transfer/import_preview.h"

#include "app/window/look/theme.h"
#include "app/window/transfer/level_picture.h"

#include <QPainter>

namespace understudy {
namespace {

constexpr int previewMargin = 14;
constexpr int largestPreviewCell = 48;

} // namespace

ImportPreview::ImportPreview() {
    setAccessibleName(tr("How the level will look"));
    setMinimumSize(320, 220);
}

void ImportPreview::showLevel(Board board, std::vector<Kind> kinds) {
    setAccessibleDescription(tr("%1 by %2 cells").arg(board.size.width).arg(board.size.height));
    board_ = std::move(board);
    kinds_ = std::move(kinds);
    picture_ = {};
    update();
}

void ImportPreview::showWords(const QString& words) {
    setAccessibleDescription(words);
    board_.reset();
    update();
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) { picture_ = {}; }

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 12, 12);
    painter.setPen(hue::chalk);
    QRect room = rect().marginsRemoved(QMargins() + previewMargin);
    if (!board_) {
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom, accessibleDescription());
    room.adjust(0, 0, 0, -fontMetrics().height() - 6);
    const double ratio = devicePixelRatioF();
    if (picture_.isNull())
        picture_ =
            pictureOfLevel(*board_, {kinds_, qRound(largestPreviewCell * ratio), true}, room.size() * ratio);
    const QSize natural = picture_.size() / ratio;
    QRect target({}, natural.boundedTo(natural.scaled(room.size(), Qt::KeepAspectRatio)).expandedTo({1, 1}));
    target.moveCenter(room.center());
    painter.drawImage(target, picture_);
}

} // namespace understudy
