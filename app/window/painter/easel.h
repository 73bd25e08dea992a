#pragma once

#include "app/window/painter/painting.h"
#include "app/window/painter/pixel_strokes.h"

#include <QWidget>

namespace understudy {

/// The current frame, enlarged, to paint on with the mouse or the keyboard. The right button erases.
class Easel : public QWidget {
    Q_OBJECT

public:
    explicit Easel(Painting& painting);

    const PixelPen& pen() const { return pen_; }
    void setTool(PixelTool tool);
    void setColour(QRgb colour);
    void setMirror(Qt::Orientation way, bool on);
    /// Shows the frame before, faintly, to trace over.
    void setOnionSkin(bool on);

    /// Where the pixel is in this widget.
    QRect rectOf(QPoint pixel) const;

Q_SIGNALS:
    void colourPicked(QRgb colour);
    /// Where the cursor is and what is under it, in words.
    void described(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int zoom() const;
    QRect paper() const;
    QPoint pixelAt(QPoint point) const;

    void follow();
    void beginStroke(PixelPen pen);
    void moveCursor(QPoint pixel);
    void endStroke();
    void describeCursor();

    void paintGuides(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    Painting& painting_;
    PixelPen pen_;
    bool onionSkin_ = false;
    /// While the mouse drags, it may be off the picture.
    QPoint cursor_;
    std::optional<PixelStroke> stroke_;
};

} // namespace understudy
