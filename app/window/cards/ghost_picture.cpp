#include "app/window/cards/ghost_picture.h"

#include "app/window/look/theme.h"
#include "app/window/stage/ghosts.h"
#include "core/model/fixed.h"

namespace understudy {

GhostPicture::GhostPicture(const World& world, const Game& game, Area area, std::vector<Ghost> ghosts)
    : area_(area), kinds_(game.kinds), things_(world.thingsIn(area)), ghosts_(std::move(ghosts)) {
    setFixedHeight(104);
    std::ranges::stable_partition(things_,
                                  [&](const Thing& thing) { return game.kind(thing.kind).backdrop; });
    for (Thing& thing : things_)
        thing.position = thing.position - Point::of(area.at);
    for (Ghost& ghost : ghosts_) {
        for (Cell& cell : ghost.trail)
            cell = cell - area.at;
        for (Spot& spot : ghost.line)
            spot = {spot.x - area.at.x, spot.y - area.at.y};
        ghost.last.position = ghost.last.position - Point::of(area.at);
    }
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
        canvas.picture(thing, spotOf(thing.position));
    painter.setClipping(false);
    for (const Ghost& ghost : ghosts_)
        paintGhost(canvas, ghost);
}

} // namespace understudy
