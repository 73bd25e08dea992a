#include "app/window/stage/resting_layer.h"

#include "app/window/look/theme.h"
#include "core/model/lists.h"

#include <QPainter>
#include <QRegion>

namespace understudy {
namespace {

QRect cellRect(Area area) { return {area.at.x, area.at.y, area.size.width, area.size.height}; }

} // namespace

std::vector<Area> RestingLayer::moveTo(Area seen, int cellPixels) {
    if (seen == area_ && !picture_.isNull())
        return {};
    const QImage old = std::exchange(picture_, {cellRect(seen).size() * cellPixels, QImage::Format_RGB32});
    const QRect kept = cellRect(std::exchange(area_, seen));
    if (old.isNull())
        return {seen};
    QPainter(&picture_).drawImage((kept.topLeft() - cellRect(seen).topLeft()) * cellPixels, old);
    std::vector<Area> lacking;
    for (const QRect& rect : QRegion(cellRect(seen)) - kept)
        lacking.push_back({{rect.x(), rect.y()}, {rect.width(), rect.height()}});
    return lacking;
}

void RestingLayer::noteAnimated(Area area) {
    for (const Scenery::Patch& patch : drawn_)
        if (patch.area.overlaps(area))
            addOnce(animated_, patch.area);
}

const QImage& RestingLayer::update(Area seen, const Frame& frame, const World& world, const Rulebook& rules,
                                   SpriteCache& sprites) {
    const int cell = sprites.cellPixels();
    const int overhang = pictureOverhang(rules);
    const Patches patches = patchesOver(seen.grown(overhang), frame);
    if (picture_.isNull() || !seen.overlaps(area_)) {
        picture_ = {};
        drawn_.clear();
    }
    const std::vector<Area> lacking = moveTo(seen, cell);

    QPainter painter(&picture_);
    painter.translate(-cellRect(seen).topLeft() * cell);
    const auto pixelsOf = [cell](Area area) {
        return QRect(cellRect(area).topLeft() * cell, cellRect(area).size() * cell);
    };
    std::vector<Area> stale = changedAreas(std::exchange(drawn_, patches), patches);
    if (sprites.showTick(world.tick))
        for (const Area area : std::exchange(animated_, {}))
            if (area.grown(overhang).overlaps(seen))
                addOnce(stale, area);
    for (Area& area : stale)
        area = area.grown(overhang);
    for (const Area area : lacking) {
        painter.fillRect(pixelsOf(area), hue::floor);
        // In a fresh picture every patch counts as changed, and the cells between them are empty.
        if (area != seen)
            stale.push_back(area);
    }
    for (const Area whole : stale) {
        const Area area = whole.sharedWith(seen);
        painter.setClipRect(pixelsOf(area));
        painter.fillRect(pixelsOf(area), hue::floor);
        const std::vector<Sprite> resting = restingSprites(world, rules, area);
        for (const Sprite& sprite : resting)
            sprites.paintSnapped(painter, sprite, QPointF(sprite.at.x, sprite.at.y) * cell);
        if (anyOf(resting, [&](const Sprite& sprite) { return sprites.isAnimated(sprite.kind); }))
            noteAnimated(area.grown(overhang));
    }
    return picture_;
}

} // namespace understudy
