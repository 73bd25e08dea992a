#pragma once

#include "app/window/editor/board_view.h"
#include "app/window/studio/menu_items.h"

namespace understudy {

/// All that the board editor can be told to do by a button, a menu or a shortcut. The actions are enabled
/// only while drawing, and most of their shortcuts need the focus to be in the editor.
class BoardActions : public QObject {
    Q_OBJECT

public:
    /// What adds a column or a row on one side, and what takes one away.
    struct Side {
        Qt::Edge edge = Qt::TopEdge;
        QAction* grow = nullptr;
        QAction* shrink = nullptr;
    };

    /// The editor owns it.
    BoardActions(QWidget& editor, BoardView& view, const BoardPointer& pointer, DrawingDesk& desk);

    void addTo(MenuItems& menus) const;

    /// By `BoardToolId`.
    const QList<QAction*>& tools() const { return tools_; }
    QList<QAction*> forBrush() const { return {turn_, onTop_}; }
    QAction* filled() const { return filled_; }
    QList<QAction*> forSelected() const { return {cut_, copy_, paste_, delete_, mirror_, flip_}; }
    const std::vector<Side>& sides() const { return sides_; }
    QAction* resize() const { return resize_; }
    /// Out, fit and in.
    const QList<QAction*>& zooms() const { return zooms_; }

private:
    struct Label {
        QString text;
        QString icon;
        QList<QKeySequence> keys;
        QString tip;
    };

    QAction* make(const Label& label, const std::function<void()>& deed);
    void makeTools();
    void makeBrushStyles();
    void makeClipboardActions(const BoardPointer& pointer);
    void makeSides();
    void makeZooms(BoardView& view);
    void turnBrush();
    void refresh();

    QWidget& editor_;
    DrawingDesk& desk_;
    QList<QAction*> tools_;
    QAction* turn_ = nullptr;
    QAction* onTop_ = nullptr;
    QAction* filled_ = nullptr;
    QAction* selectAll_ = nullptr;
    QAction* cut_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* mirror_ = nullptr;
    QAction* flip_ = nullptr;
    QAction* resize_ = nullptr;
    std::vector<Side> sides_;
    QList<QAction*> zooms_;
    QList<QAction*> all_;
    /// The facing that `turn_` shows.
    std::optional<Cell> shownFacing_;
};

} // namespace understudy
