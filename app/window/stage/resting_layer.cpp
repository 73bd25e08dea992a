#include "app/window/stage/resting_layer.h"

#include "app/window/look/theme.h"
#include "core/model/lists.h"

#include <QPainter>

namespace understudy {
namespace {

using Patches = std::vector<Scenery::Patch>;

/// The areas of the patches that are in one list and not, with the same stamp, in the other.
std::vector<Area> changedAreas(const Patches& before, const Patches& after) {
    Patches changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed), [](auto& a, auto& b) {
        return a.area.at != b.area.at ? a.area.at < b.area.at : a.stamp < b.stamp;
    });
    std::vector<Area> areas;
    for (const Scenery::Patch& patch : changed)
        if (areas.empty() || areas.back() != patch.area)
            areas.push_back(patch.area);
    return areas;
}

} // namespace

const QImage& RestingLayer::update(const Frame& frame, const World& world, const Rulebook& rules,
                                   SpriteCache& sprites) {
    const int cell = sprites.cellPixels();
    if (const QSize size = QSize(frame.board.width, frame.board.height) * cell; picture_.size() != size) {
        picture_ = QImage(size, QImage::Format_RGB32);
        picture_.fill(hue::floor);
        drawn_.clear();
    }

    Patches patches = frame.patches;
    sortBy(patches, [](const Scenery::Patch& patch) { return patch.area.at; });
    QPainter painter(&picture_);
    for (const Area area : changedAreas(drawn_, patches)) {
        const QRect rect(QPoint(area.at.x, area.at.y) * cell,
                         QSize(area.size.width, area.size.height) * cell);
        painter.setClipRect(rect);
        painter.fillRect(rect, hue::floor);
        for (const Sprite& sprite : restingSprites(world, rules, area))
            painter.drawImage(QPointF(sprite.at.x, sprite.at.y) * cell,
                              sprites.imageOf(sprite.kind, sprite.facing));
    }
    drawn_ = std::move(patches);
    return picture_;
}

} // namespace understudy
