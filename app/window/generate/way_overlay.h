#pragma once

#include "app/window/background_job.h"
#include "app/window/editor/board_view.h"
#include "app/window/stage/stage.h"
#include "app/window/studio/menu_items.h"
#include "learning/levels/ways/way_map.h"

namespace understudy {

/// Shows, over the stage and the board that is being drawn, where the player can get to. The stage owns it.
class WayOverlay : public QObject {
    Q_OBJECT

public:
    WayOverlay(const Document& document, Stage& stage, BoardView& board, MenuItems& menus);

    /// None while it is off, or the level has no graph.
    const std::optional<levels::WayMap>& map() const { return map_; }

private:
    void follow();
    void paint(QPainter& painter, const std::function<QRectF(Area)>& rectOf) const;

    const Document& document_;
    QWidgetList views_;
    QAction* action_;
    /// The game's revision and the level that the map is of, or is being made of.
    std::optional<std::pair<std::uint64_t, std::size_t>> mapped_;
    std::optional<levels::WayMap> map_;
    bool isKnown_ = false;
    BackgroundJob job_;
};

} // namespace understudy
