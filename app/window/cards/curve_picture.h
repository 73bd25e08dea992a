#pragma once

#include "app/window/stage/sprite_cache.h"
#include "learning/teaching/cards/cards.h"

#include <QWidget>

namespace understudy {

/// A small picture of a clean curve as a ghost, over the drag that it was read from.
class CurvePicture : public QWidget {
    Q_OBJECT

public:
    CurvePicture(CardCurve curve, const Game& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardCurve curve_;
    std::vector<Kind> kinds_;
    SpriteCache sprites_;
};

} // namespace understudy
