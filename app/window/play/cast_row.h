#pragma once

#include "core/model/game.h"

#include <QWidget>

namespace understudy {

/// A game's own pictures in an arch, the middle one largest, as on the lid of its box.
class CastRow : public QWidget {
    Q_OBJECT

public:
    CastRow(const Game& game, const std::vector<KindId>& cast);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<KindId, Kind>> cast_;
};

} // namespace understudy
