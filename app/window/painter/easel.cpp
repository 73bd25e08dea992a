#include "app/window/painter/easel.h"

#include "app/window/look/theme.h"
#include "app/window/painter/paint_box.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace understudy {
namespace {

constexpr int easelMargin = 10;
constexpr int smallestRuledPixel = 6;
constexpr double onionOpacity = 0.3;

QPoint arrowStep(int key) {
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

QPoint nearestWithin(QRect room, QPoint point) {
    return {std::clamp(point.x(), room.left(), room.right()),
            std::clamp(point.y(), room.top(), room.bottom())};
}

/// Tells a clear pixel from a dark one.
QBrush chequers(int side) {
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(hue::floor.lighter(135));
    tile.setPixelColor(0, 0, hue::floor.lighter(180));
    tile.setPixelColor(1, 1, hue::floor.lighter(180));
    return {tile.scaled(side, side)};
}

} // namespace

Easel::Easel(Painting& painting) : painting_(painting), cursor_(painting.book().image().rect().center()) {
    setAccessibleName(tr("Easel"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(360, 280);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&painting, &Painting::changed, this, &Easel::follow);
}

void Easel::setTool(PixelTool tool) {
    endStroke();
    pen_.tool = tool;
}

void Easel::setColour(QRgb colour) { pen_.colour = colour; }

void Easel::setMirror(Qt::Orientation way, bool on) {
    pen_.mirrors.setFlag(way, on);
    update();
}

void Easel::setOnionSkin(bool on) {
    onionSkin_ = on;
    update();
}

int Easel::zoom() const {
    const QSize pixels = painting_.book().image().size();
    return std::max(1, std::min((width() - (2 * easelMargin)) / pixels.width(),
                                (height() - (2 * easelMargin)) / pixels.height()));
}

QRect Easel::paper() const {
    const QSize size = painting_.book().image().size() * zoom();
    return {QPoint((width() - size.width()) / 2, (height() - size.height()) / 2), size};
}

QRect Easel::rectOf(QPoint pixel) const {
    return {paper().topLeft() + (pixel * zoom()), QSize(zoom(), zoom())};
}

QPoint Easel::pixelAt(QPoint point) const {
    const QPointF within = QPointF(point - paper().topLeft()) / zoom();
    return {qFloor(within.x()), qFloor(within.y())};
}

void Easel::follow() {
    // An undo, say, has taken the picture from under the stroke.
    if (stroke_ && stroke_->image().cacheKey() != painting_.book().image().cacheKey())
        stroke_.reset();
    if (!stroke_)
        cursor_ = nearestWithin(painting_.book().image().rect(), cursor_);
    update();
}

void Easel::beginStroke(PixelPen pen) {
    const QImage& image = painting_.book().image();
    if (pen.tool == PixelTool::Picker) {
        if (image.valid(cursor_) && qAlpha(image.pixel(cursor_)) > 0)
            Q_EMIT colourPicked(image.pixel(cursor_));
        return;
    }
    painting_.sketch(stroke_.emplace(image, pen, cursor_).image());
    if (pen.tool == PixelTool::Fill)
        endStroke();
    describeCursor();
}

void Easel::moveCursor(QPoint pixel) {
    cursor_ = pixel;
    if (stroke_) {
        stroke_->moveTo(pixel);
        painting_.sketch(stroke_->image());
    }
    describeCursor();
}

void Easel::describeCursor() {
    if (const QImage& image = painting_.book().image(); image.valid(cursor_)) {
        setAccessibleDescription(tr("Column %1, row %2: %3")
                                     .arg(cursor_.x() + 1)
                                     .arg(cursor_.y() + 1)
                                     .arg(PaintBox::nameOf(image.pixel(cursor_))));
        Q_EMIT described(accessibleDescription());
    }
    update();
}

void Easel::endStroke() {
    if (std::exchange(stroke_, std::nullopt))
        painting_.keep();
}

void Easel::mousePressEvent(QMouseEvent* event) {
    endStroke();
    moveCursor(pixelAt(event->pos()));
    if (event->button() == Qt::LeftButton)
        beginStroke(pen_);
    else if (event->button() == Qt::RightButton)
        beginStroke({PixelTool::Eraser, 0, pen_.mirrors});
}

void Easel::mouseMoveEvent(QMouseEvent* event) {
    // A nudge of the mouse must not drag a stroke that the keyboard began.
    if (!stroke_ || event->buttons() != Qt::NoButton)
        moveCursor(pixelAt(event->pos()));
}

void Easel::mouseReleaseEvent(QMouseEvent* /*event*/) { endStroke(); }

void Easel::keyPressEvent(QKeyEvent* event) {
    const QRect whole = painting_.book().image().rect();
    if (const QPoint step = arrowStep(event->key()); !step.isNull()) {
        moveCursor(nearestWithin(whole, cursor_ + step));
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        moveCursor(nearestWithin(whole, cursor_));
        if (stroke_)
            endStroke();
        else
            beginStroke(pen_);
    } else if (event->matches(QKeySequence::Cancel) && stroke_) {
        stroke_.reset();
        painting_.drop();
    } else {
        event->ignore();
    }
}

void Easel::focusOutEvent(QFocusEvent* event) {
    endStroke();
    QWidget::focusOutEvent(event);
}

void Easel::paintEvent(QPaintEvent* /*event*/) {
    const Flipbook& book = painting_.book();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? palette().color(accentInk) : hue::wings, 3));
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 12, 12);
    painter.setRenderHint(QPainter::Antialiasing, false);

    painter.setBrushOrigin(paper().topLeft());
    painter.fillRect(paper(), chequers(std::max(zoom(), 2)));
    if (onionSkin_ && book.frames.size() > 1) {
        painter.setOpacity(onionOpacity);
        painter.drawImage(paper(), book.current == 0 ? book.frames.last() : book.frames.at(book.current - 1));
        painter.setOpacity(1);
    }
    painter.drawImage(paper(), book.image());
    paintGuides(painter);
    paintCursor(painter);
}

void Easel::paintGuides(QPainter& painter) const {
    const QRect sheet = paper();
    if (zoom() >= smallestRuledPixel) {
        painter.setPen(faded(hue::wings, 0.35F));
        for (int x = sheet.left(); x < sheet.right(); x += zoom())
            painter.drawLine(x, sheet.top(), x, sheet.bottom());
        for (int y = sheet.top(); y < sheet.bottom(); y += zoom())
            painter.drawLine(sheet.left(), y, sheet.right(), y);
    }
    const QPoint middle = QRectF(sheet).center().toPoint();
    painter.setPen(QPen(hue::covered, 2, Qt::DashLine));
    if (pen_.mirrors.testFlag(Qt::Horizontal))
        painter.drawLine(middle.x(), sheet.top(), middle.x(), sheet.bottom());
    if (pen_.mirrors.testFlag(Qt::Vertical))
        painter.drawLine(sheet.left(), middle.y(), sheet.right(), middle.y());
}

void Easel::paintCursor(QPainter& painter) const {
    if ((!hasFocus() && !underMouse()) || !painting_.book().image().valid(cursor_))
        return;
    // Light within dark shows on any colour, and is thicker while the pen is down.
    const int width = stroke_ ? 4 : 2;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(hue::wings, width + 2));
    painter.drawRect(rectOf(cursor_));
    painter.setPen(QPen(stroke_ ? hue::spotlight : hue::chalk, width));
    painter.drawRect(rectOf(cursor_));
}

} // namespace understudy
