#include "app/window/cards/ghost_picture.h"

#include "app/window/look/theme.h"
#include "app/window/stage/ghosts.h"

namespace understudy {

GhostPicture::GhostPicture(const World& world, const Game& game, Area area, std::vector<Ghost> ghosts)
    : area_(area), kinds_(game.kinds), things_(world.thingsIn(area)), ghosts_(std::move(ghosts)) {
    setFixedHeight(104);
    std::ranges::stable_partition(things_,
                                  [&](const Thing& thing) { return game.kind(thing.kind).backdrop; });
    for (Ghost& ghost : ghosts_)
        for (Cell& cell : ghost.trail)
            cell = cell - area.at;
}

void GhostPicture::paintEvent(QPaintEvent* /*event*/) {
    const Viewport view(area_.size, size(), devicePixelRatio(), Viewport::Framing::BoardOnly);
    sprites_.restyle({kinds_, view.cellPixels(), true});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::floor);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setClipRect(view.board());
    Canvas canvas(painter, view, sprites_);
    for (const Thing& thing : things_)
        canvas.picture(thing, Spot::of(thing.cell() - area_.at));
    painter.setClipping(false);
    for (const Ghost& ghost : ghosts_)
        paintGhost(canvas, ghost);
}

} // namespace understudy
