#include "app/window/painter/flipbook_preview.h"

#include "app/window/look/artwork.h"
#include "app/window/look/theme.h"

namespace understudy {

FlipbookPreview::FlipbookPreview(const Painting& painting) : painting_(painting) {
    setAccessibleName(tr("How it will look"));
    setToolTip(accessibleName());
    setFixedSize(80, 80);
    connect(&painting, &Painting::changed, this, &FlipbookPreview::follow);
    follow();
}

void FlipbookPreview::follow() {
    const Flipbook& book = painting_.book();
    const int rate = book.frames.size() > 1 ? book.framesPerSecond : 0;
    if (rate == 0)
        timer_.stop();
    else if (rate != framesPerSecond_)
        timer_.start(1000 / rate, this);
    framesPerSecond_ = rate;
    update();
}

void FlipbookPreview::timerEvent(QTimerEvent* /*event*/) {
    ++beats_;
    update();
}

void FlipbookPreview::paintEvent(QPaintEvent* /*event*/) {
    const QList<QImage>& frames = painting_.book().frames;
    const QImage& frame = frames.at(beats_ % frames.size());
    QRect place({}, frame.size().scaled(64, 64, Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::floor);
    painter.drawRoundedRect(rect(), 12, 12);
    paintPixels(painter, place, frame);
}

} // namespace understudy
