#include "app/window/editor/board_edges.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"

#include <QGridLayout>
#include <QScrollBar>

namespace understudy {
namespace {

QLayout* makeEdgeButtons(const BoardActions::Side& side) {
    const bool isFlat = side.edge == Qt::TopEdge || side.edge == Qt::BottomEdge;
    auto* pair = new QBoxLayout(isFlat ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    pair->setSpacing(6);
    for (QAction* action : {side.grow, side.shrink}) {
        QToolButton* button = makeActionToolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({16, 16});
        button->setFixedSize(isFlat ? QSize(40, 26) : QSize(26, 40));
        pair->addWidget(button);
    }
    return pair;
}

/// It shows only while the board is too large for the view that way.
QScrollBar* makeBoardScrollBar(BoardView& view, Qt::Orientation orientation) {
    auto* bar = new QScrollBar(orientation, &view);
    bar->setStyleSheet(QString("QScrollBar { background: %1; }").arg(hue::wings.name()));
    const bool across = orientation == Qt::Horizontal;
    bar->setAccessibleName(across ? BoardView::tr("Scroll across") : BoardView::tr("Scroll down"));
    const auto along = [across](QPoint point) { return across ? point.x() : point.y(); };
    const auto follow = [&view, bar, across, along] {
        const QSize range = view.camera().panRange();
        const QSignalBlocker quiet(bar);
        bar->setRange(0, across ? range.width() : range.height());
        bar->setPageStep(across ? view.width() : view.height());
        bar->setSingleStep(bar->pageStep() / 10);
        bar->setValue(along(view.camera().panned()));
        bar->setVisible(bar->maximum() > 0);
    };
    QObject::connect(&view, &BoardView::cameraMoved, bar, follow);
    QObject::connect(bar, &QScrollBar::valueChanged, &view, [&view, across, along](int value) {
        const int by = along(view.camera().panned()) - value;
        view.pan(across ? QPoint(by, 0) : QPoint(0, by));
    });
    follow();
    return bar;
}

} // namespace

void addBoardEdges(BoardView& view, const BoardActions& actions) {
    auto* grid = new QGridLayout(&view);
    grid->setContentsMargins(5, 5, 5, 5);
    grid->setSpacing(0);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    const auto placeOf = [](Qt::Edge edge, Qt::Edge first, Qt::Edge last) {
        return 1 - static_cast<int>(edge == first) + static_cast<int>(edge == last);
    };
    for (const BoardActions::Side& side : actions.sides())
        grid->addLayout(makeEdgeButtons(side), placeOf(side.edge, Qt::TopEdge, Qt::BottomEdge),
                        placeOf(side.edge, Qt::LeftEdge, Qt::RightEdge), Qt::AlignCenter);
    grid->addWidget(makeBoardScrollBar(view, Qt::Horizontal), 3, 0, 1, 3);
    grid->addWidget(makeBoardScrollBar(view, Qt::Vertical), 0, 3, 3, 1);
    // A click on a button or a bar must not also draw on the board behind it.
    for (QWidget* child : view.findChildren<QWidget*>())
        child->setAttribute(Qt::WA_NoMousePropagation);
}

} // namespace understudy
