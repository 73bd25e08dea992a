#include "app/window/painter/frame_strip.h"

#include "app/window/look/artwork.h"
#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "core/model/limits.h"

namespace understudy {
namespace {

constexpr int thumbnailSide = 32;
constexpr QSize frameCell(46, 58);

QIcon frameIcon(const QImage& frame) {
    QPixmap icon(2 * thumbnailSide, 2 * thumbnailSide);
    icon.fill(hue::floor);
    QRect place({}, frame.size().scaled(icon.size(), Qt::KeepAspectRatio));
    place.moveCenter(icon.rect().center());
    QPainter painter(&icon);
    paintPixels(painter, place, frame);
    painter.end();
    return untintedIcon(icon);
}

} // namespace

FrameStrip::FrameStrip(Painting& painting) : painting_(painting), row_(makeRow(this, {.gap = 4})) {
    frames_->setAccessibleName(tr("Frames"));
    frames_->setViewMode(QListView::IconMode);
    frames_->setMovement(QListView::Static);
    frames_->setWrapping(false);
    frames_->setIconSize({thumbnailSide, thumbnailSide});
    frames_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    frames_->setFixedHeight(frameCell.height() + 22);
    frames_->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(frames_, 1);

    copy_ = addButton(tr("Copy frame"), "copy",
                      tr("Copy this frame, then change the copy a little to make it move"),
                      [this] { painting_.copyFrame(); });
    add_ = addButton(tr("New frame"), "plus", tr("Add an empty frame"), [this] { painting_.addFrame(); });
    earlier_ = addButton(tr("Earlier"), "frame-earlier", tr("Show this frame sooner"),
                         [this] { painting_.moveFrame(-1); });
    later_ = addButton(tr("Later"), "frame-later", tr("Show this frame later"),
                       [this] { painting_.moveFrame(1); });
    delete_ = addButton(tr("Delete frame"), "delete", tr("Take this frame away"),
                        [this] { painting_.deleteFrame(); });

    connect(frames_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row != painting_.book().current)
            painting_.turnTo(row);
    });
    connect(&painting, &Painting::changed, this, &FrameStrip::refresh);
    refresh();
}

QToolButton* FrameStrip::addButton(const QString& text, const QString& icon, const QString& tip,
                                   std::function<void()> act) {
    QToolButton* button = makeToolButton(text, icon, tip);
    row_->addWidget(button);
    connect(button, &QToolButton::clicked, this, std::move(act));
    return button;
}

void FrameStrip::refresh() {
    const Flipbook& book = painting_.book();
    const auto count = static_cast<int>(book.frames.size());
    const QSignalBlocker quiet(frames_);
    while (frames_->count() > count)
        delete frames_->takeItem(count);
    while (frames_->count() < count) {
        auto* item = new QListWidgetItem(locale().toString(frames_->count() + 1), frames_);
        item->setData(Qt::AccessibleTextRole, tr("Frame %1").arg(frames_->count()));
        item->setSizeHint(frameCell);
    }
    for (int row = 0; row < count; ++row)
        if (QListWidgetItem* item = frames_->item(row);
            item->data(Qt::UserRole) != book.frames.at(row).cacheKey()) {
            item->setData(Qt::UserRole, book.frames.at(row).cacheKey());
            item->setIcon(frameIcon(book.frames.at(row)));
        }
    frames_->setCurrentRow(book.current);

    add_->setEnabled(std::cmp_less(count, limits::frames));
    copy_->setEnabled(add_->isEnabled());
    earlier_->setEnabled(book.current > 0);
    later_->setEnabled(book.current < count - 1);
    delete_->setEnabled(count > 1);
}

} // namespace understudy
