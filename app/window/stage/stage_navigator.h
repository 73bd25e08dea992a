#pragma once

#include "app/window/stage/stage.h"

#include <QAction>
#include <QScrollBar>

namespace understudy {

/// Lets the maker zoom and pan a stage: with the wheel, by dragging with the right or middle button, with
/// scroll bars, with buttons in its corner, and with its actions. The stage owns it.
class StageNavigator : public QObject {
    Q_OBJECT

public:
    explicit StageNavigator(Stage& stage);

    /// For the View menu. They are there only while the stage is.
    QList<QAction*> actions() const { return actions_; }

    /// Reveals the area, and zooms out if it is too large.
    void showAllOf(Area area);
    /// Takes back a zoom that `showAllOf` made, unless the maker has zoomed since.
    void zoomBack();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addAction(const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& deed);
    void addZoomActions();
    void addPanActions();
    void addButton(QAction* action, const QString& icon);
    QScrollBar* addScrollBar(Qt::Orientation orientation, const QString& name);

    void zoomBy(int steps, QPointF about);
    void zoomTo(std::optional<double> cell, QPointF about);
    void takeWheel(const QWheelEvent& event);
    void takeMove(const QMouseEvent& event);
    void showView();

    Stage& stage_;
    QList<QAction*> actions_;
    QWidget* buttons_;
    QScrollBar* across_;
    QScrollBar* down_;
    QPointF pointer_;
    /// What the wheel has turned short of a whole step, in eighths of a degree.
    int wheelTurn_ = 0;
    bool zoomedOut_ = false;
    std::optional<double> zoomBefore_;
};

} // namespace understudy
