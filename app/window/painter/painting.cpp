#include "app/window/painter/painting.h"

#include "core/model/lists.h"

namespace understudy {

QImage blankPixels(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    return image;
}

bool Painting::isBlank() const {
    const QImage blank = blankPixels(shown_.image().size());
    return allOf(shown_.frames, [&](const QImage& frame) { return frame == blank; });
}

void Painting::sketch(const QImage& image) {
    shown_.image() = image;
    Q_EMIT changed();
}

void Painting::keep() {
    if (!shown_.looksLike(kept_)) {
        past_.append(kept_);
        future_.clear();
    }
    show(shown_);
}

void Painting::turnTo(int frame) {
    keep();
    shown_.current = frame;
    show(shown_);
}

void Painting::addFrame() {
    shown_.frames.insert(shown_.current + 1, blankPixels(shown_.image().size()));
    ++shown_.current;
    keep();
}

void Painting::copyFrame() {
    shown_.frames.insert(shown_.current + 1, QImage(shown_.image()));
    ++shown_.current;
    keep();
}

void Painting::deleteFrame() {
    shown_.frames.removeAt(shown_.current);
    shown_.current = std::max(0, shown_.current - 1);
    keep();
}

void Painting::moveFrame(int by) {
    shown_.frames.move(shown_.current, shown_.current + by);
    shown_.current += by;
    keep();
}

void Painting::setRate(int framesPerSecond) {
    shown_.framesPerSecond = framesPerSecond;
    keep();
}

void Painting::flip(Qt::Orientation way) {
    shown_.image().mirror(way == Qt::Horizontal, way == Qt::Vertical);
    keep();
}

void Painting::clearFrame() {
    shown_.image().fill(Qt::transparent);
    keep();
}

void Painting::resize(QSize size) {
    for (QImage& frame : shown_.frames)
        frame = frame.scaled(size).convertToFormat(QImage::Format_ARGB32);
    keep();
}

void Painting::show(const Flipbook& book) {
    kept_ = book;
    shown_ = kept_;
    Q_EMIT changed();
}

void Painting::travel(QList<Flipbook>& from, QList<Flipbook>& to) {
    if (from.isEmpty())
        return;
    to.append(kept_);
    show(from.takeLast());
}

} // namespace understudy
