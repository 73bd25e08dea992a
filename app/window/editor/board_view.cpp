#include "app/window/editor/board_view.h"

#include "app/window/look/theme.h"

#include <QPainter>

namespace understudy {
namespace {

constexpr double smallestCellWithRules = 8;
constexpr double smallestBoardFrame = 8;
constexpr double brushGhostOpacity = 0.55;
constexpr double boardViewRadius = 12;

} // namespace

BoardView::BoardView(const DrawingDesk& desk, const BoardPointer& pointer) : desk_(desk), pointer_(pointer) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&desk, &DrawingDesk::levelChanged, this, &BoardView::fit);
    connect(&desk, &DrawingDesk::boardChanged, this, &BoardView::aim);
    connect(&pointer, &BoardPointer::changed, this, qOverload<>(&QWidget::update));
    connect(this, &BoardView::cameraMoved, this, qOverload<>(&QWidget::update));
    aim();
}

void BoardView::zoom(int steps, QPointF fixed) {
    camera_.zoom(steps, fixed);
    Q_EMIT cameraMoved();
}

void BoardView::zoom(int steps) {
    const QPointF cursor = camera_.rectOf({pointer_.cursor(), {}}).center();
    const bool follows = pointer_.isOnBoard() && rect().contains(cursor.toPoint());
    zoom(steps, follows ? cursor : QRectF(rect()).center());
}

void BoardView::fit() {
    camera_.fit();
    Q_EMIT cameraMoved();
}

void BoardView::pan(QPointF by) {
    camera_.pan(by);
    Q_EMIT cameraMoved();
}

void BoardView::reveal(Cell cell) {
    camera_.reveal(cell);
    Q_EMIT cameraMoved();
}

void BoardView::setFocusShown(bool shown) {
    focusShown_ = shown;
    update();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) { aim(); }

void BoardView::aim() {
    int largest = 1;
    for (const KindId id : desk_.game().liveKinds()) {
        const Size thing = desk_.game().kind(id).size;
        largest = std::max({largest, thing.width, thing.height});
    }
    camera_.setSetting({desk_.board().size, size(), devicePixelRatio(), largest});
    Q_EMIT cameraMoved();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), boardViewRadius, boardViewRadius);

    // Just enough is cut off for the board's corners to stay within the round ones.
    painter.setClipRect(rect().adjusted(4, 4, -4, -4));
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintBoard(painter);
    paintRules(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    Q_EMIT boardPainted(painter);
    paintMarks(painter);

    if (focusShown_ && hasFocus()) {
        painter.setClipping(false);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(hue::past, 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), boardViewRadius - 1,
                                boardViewRadius - 1);
    }
}

void BoardView::paintBoard(QPainter& painter) {
    const Area visible = camera_.visible();
    const QImage& image =
        picture_.update(pointer_.shownBoard(), desk_.game().kinds, visible, camera_.cellPixels());
    // In device pixels the picture is copied as it is, unless its cells are smaller than a pixel.
    const double ratio = devicePixelRatio();
    const QRectF exact = camera_.rectOf(visible);
    const QRect target((exact.topLeft() * ratio).toPoint(), (exact.size() * ratio).toSize());
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.size() != image.size());
    painter.drawImage(target, image);
    painter.restore();
}

void BoardView::paintRules(QPainter& painter) const {
    const Area visible = camera_.visible();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(faded(hue::chalk, 0.3F));
    painter.drawRect(camera_.rectOf(desk_.board().area()).adjusted(-1, -1, 0, 0));
    if (camera_.cell() < smallestCellWithRules)
        return;
    const QColor rule = faded(hue::chalk, 0.09F);
    for (int x = visible.at.x + 1; x < visible.right(); ++x)
        painter.fillRect(camera_.rectOf({{x, visible.at.y}, {0, visible.size.height}}).adjusted(0, 0, 1, 0),
                         rule);
    for (int y = visible.at.y + 1; y < visible.bottom(); ++y)
        painter.fillRect(camera_.rectOf({{visible.at.x, y}, {visible.size.width, 0}}).adjusted(0, 0, 0, 1),
                         rule);
}

void BoardView::paintMarks(QPainter& painter) {
    const BoardTrial& trial = pointer_.trial();
    if (trial.ghost) {
        painter.setOpacity(brushGhostOpacity);
        picture_.paintPiece(painter, camera_.rectOf(desk_.areaOf(*trial.ghost)), trial.ghost->piece);
        painter.setOpacity(1);
    }
    if (const std::optional<Marquee>& held = desk_.marquee(); trial.frame)
        paintFrame(painter, *trial.frame, hue::covered, Qt::DashLine);
    else if (held)
        paintFrame(painter, held->area(), hue::covered, Qt::DashLine);
    if (pointer_.isOnBoard())
        paintFrame(painter, {pointer_.cursor(), {}}, hue::spotlight, Qt::SolidLine);
}

void BoardView::paintFrame(QPainter& painter, Area area, QColor colour, Qt::PenStyle style) const {
    if (area.size.width == 0 || area.size.height == 0)
        return;
    const QRectF exact = camera_.rectOf(area);
    QRectF frame({}, exact.size().expandedTo({smallestBoardFrame, smallestBoardFrame}));
    frame.moveCenter(exact.center());
    // Dashes are worked out even where they cannot be seen.
    frame &= QRectF(rect());
    painter.setBrush(style == Qt::SolidLine ? QBrush() : faded(colour, 0.15F));
    painter.setPen(QPen(hue::wings, 4));
    painter.drawRect(frame);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 2, style));
    painter.drawRect(frame);
}

} // namespace understudy
