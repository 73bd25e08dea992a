#include "app/window/stage/stage_navigator.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

#include <QMouseEvent>

namespace understudy {
namespace {

constexpr double stageZoomStep = 1.25;
/// As a part of what is seen.
constexpr double stagePanStep = 0.25;
constexpr int stageBarWidth = 12;
/// The most that one move of the mouse scrolls, when it drags beyond what is seen.
constexpr double longestEdgeScroll = 12;

constexpr auto stageControlsLook = R"(
QPushButton { background: rgba(17, 20, 40, 200); border-radius: 8px; padding: 0; }
QPushButton:hover { background: #40466f; }
QPushButton:focus { border-color: #ffc93c; }
QScrollBar { background: transparent; }
QScrollBar::handle { background: rgba(246, 244, 255, 150); border-radius: 4px; margin: 2px; }
QScrollBar::handle:hover { background: #ffc93c; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

double beyondEdge(double at, double first, double last) {
    return std::clamp(at - std::clamp(at, first, last), -longestEdgeScroll, longestEdgeScroll);
}

void showScroll(QScrollBar& bar, double scrolled, double seen, double whole) {
    const QSignalBlocker quiet(bar);
    bar.setRange(0, qRound(whole - seen));
    bar.setPageStep(qRound(seen));
    bar.setValue(qRound(scrolled));
    bar.setVisible(bar.maximum() > 0);
}

} // namespace

StageNavigator::StageNavigator(Stage& stage)
    : QObject(&stage), stage_(stage), buttons_(new QWidget(&stage)),
      across_(addScrollBar(Qt::Horizontal, tr("Look left and right"))),
      down_(addScrollBar(Qt::Vertical, tr("Look up and down"))) {
    buttons_->setStyleSheet(stageControlsLook);
    makeRow(buttons_, {.gap = 2});
    addZoomActions();
    addPanActions();
    buttons_->adjustSize();
    stage.installEventFilter(this);
    connect(&stage, &Stage::viewChanged, this, &StageNavigator::showView);
    showView();
}

QAction* StageNavigator::addAction(const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& deed) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    action->setVisible(stage_.isVisible());
    connect(action, &QAction::triggered, this, deed);
    actions_.append(action);
    return action;
}

void StageNavigator::addZoomActions() {
    const auto middle = [this] { return stage_.view().seen().center(); };
    addButton(addAction(tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, [=, this] { zoomBy(-1, middle()); }),
              "zoom-out");
    addButton(addAction(tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                        [=, this] { zoomBy(1, middle()); }),
              "zoom-in");
    // A second press goes back to the camera, if the game has one.
    const auto fit = [=, this] {
        zoomTo(stage_.view().showsAll() || !stage_.scene().frame.shot ? std::nullopt : std::optional(0.0),
               middle());
    };
    addButton(addAction(tr("&Whole board"), {Qt::CTRL | Qt::Key_0}, fit), "full-screen");
    addAction(tr("As the &player sees it"), {Qt::CTRL | Qt::Key_9}, [this] { zoomTo(std::nullopt, {}); });
}

void StageNavigator::addPanActions() {
    const auto addPan = [this](const QString& text, Qt::Key key, QPointF way) {
        addAction(text, {Qt::ALT | key}, [this, way] {
            const QSizeF step = stage_.view().seen().size() * stagePanStep;
            stage_.panBy({way.x() * step.width(), way.y() * step.height()});
        });
    };
    addPan(tr("Look left"), Qt::Key_Left, {-1, 0});
    addPan(tr("Look right"), Qt::Key_Right, {1, 0});
    addPan(tr("Look up"), Qt::Key_Up, {0, -1});
    addPan(tr("Look down"), Qt::Key_Down, {0, 1});
}

void StageNavigator::addButton(QAction* action, const QString& icon) {
    QPushButton* button = makeButton({});
    button->setIcon(lineIcon(icon, QPalette::Highlight));
    button->setIconSize({18, 18});
    button->setFixedSize(28, 28);
    button->setAccessibleName(action->iconText());
    button->setToolTip(
        QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->layout()->addWidget(button);
}

QScrollBar* StageNavigator::addScrollBar(Qt::Orientation orientation, const QString& name) {
    auto* bar = new QScrollBar(orientation, &stage_);
    bar->setAccessibleName(name);
    bar->setStyleSheet(stageControlsLook);
    bar->setCursor(Qt::ArrowCursor);
    bar->setSingleStep(stageBarWidth);
    connect(bar, &QScrollBar::valueChanged, this, [this, orientation](int value) {
        const Viewport view = stage_.view();
        const QPointF by = view.board().topLeft() + QPointF(value, value) - view.seen().topLeft();
        stage_.panBy(orientation == Qt::Horizontal ? QPointF(by.x(), 0) : QPointF(0, by.y()));
    });
    return bar;
}

void StageNavigator::zoomBy(int steps, QPointF about) {
    const Viewport view = stage_.view();
    const double pixels = view.cell() * view.pixelRatio();
    double next = pixels * std::pow(stageZoomStep, steps);
    // Cells are whole pixels, so for small ones a step would otherwise round to nothing.
    if (steps > 0 && pixels >= 1)
        next = std::max(next, pixels + 1);
    zoomTo(next / view.pixelRatio(), about);
    // A board that has come to fit should go on fitting as the window changes.
    if (stage_.view().showsAll() && !stage_.scene().frame.shot)
        stage_.zoomTo(std::nullopt);
}

void StageNavigator::zoomTo(std::optional<double> cell, QPointF about) {
    zoomedOut_ = false;
    stage_.zoomTo(cell, about);
}

void StageNavigator::showAllOf(Area area) {
    const Viewport view = stage_.view();
    const QSizeF needed = view.rectOf(area).size();
    if (needed.boundedTo(view.seen().size()) != needed && !view.showsAll()) {
        if (!std::exchange(zoomedOut_, true))
            zoomBefore_ = stage_.zoom();
        stage_.zoomTo(std::min(view.cell(), cellThatFits(area.grown(1).size, view.room())),
                      view.seen().center());
    }
    stage_.reveal(area);
}

void StageNavigator::zoomBack() {
    if (zoomedOut_)
        zoomTo(zoomBefore_, stage_.view().seen().center());
}

bool StageNavigator::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Wheel:
        takeWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        pointer_ = static_cast<QMouseEvent*>(event)->position();
        return false;
    case QEvent::MouseMove:
        takeMove(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::Show:
    case QEvent::Hide:
        for (QAction* action : std::as_const(actions_))
            action->setVisible(stage_.isVisible());
        return false;
    default:
        return false;
    }
}

void StageNavigator::takeWheel(const QWheelEvent& event) {
    // Two fingers on a touch pad scroll, as they do everywhere else.
    if (event.phase() != Qt::NoScrollPhase && !event.modifiers().testFlag(Qt::ControlModifier)) {
        stage_.panBy(-event.pixelDelta());
        return;
    }
    wheelTurn_ += event.angleDelta().y();
    if (const int steps = wheelTurn_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps, event.position());
    wheelTurn_ %= QWheelEvent::DefaultDeltasPerStep;
}

void StageNavigator::takeMove(const QMouseEvent& event) {
    const QPointF at = event.position();
    const QPointF from = std::exchange(pointer_, at);
    const QRectF seen = stage_.view().seen();
    if (event.buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton))
        stage_.panBy(from - at);
    else if (event.buttons().testFlag(Qt::LeftButton))
        stage_.panBy(
            {beyondEdge(at.x(), seen.left(), seen.right()), beyondEdge(at.y(), seen.top(), seen.bottom())});
}

void StageNavigator::showView() {
    const Viewport view = stage_.view();
    const QRect seen = view.seen().toRect();
    const QPointF scrolled = view.seen().topLeft() - view.board().topLeft();
    buttons_->move(stage_.width() - buttons_->width() - 6, 5);
    across_->setGeometry(seen.left(), seen.bottom() + 1 - stageBarWidth, seen.width() - stageBarWidth,
                         stageBarWidth);
    down_->setGeometry(seen.right() + 1 - stageBarWidth, seen.top(), stageBarWidth,
                       seen.height() - stageBarWidth);
    showScroll(*across_, scrolled.x(), view.seen().width(), view.board().width());
    showScroll(*down_, scrolled.y(), view.seen().height(), view.board().height());
}

} // namespace understudy
