#include "app/import/tiled_tilesets.h"

#include "app/import/level_builder.h"
#include "core/model/limits.h"

#include <QBuffer>

namespace understudy {
namespace {

/// Larger tiles are scaled down, since all of a game's pictures share one limit.
constexpr int largestTileSide = 256;

[[noreturn]] void failAsNoTile(std::uint32_t number, const QString& place) {
    failAt(place, ImportWords::tr("tile %1 is in none of the map's tilesets").arg(number));
}

/// Only the pixels are written, so that one picture always gives the same bytes.
std::string tileFrameOf(const QImage& tile) {
    const QImage fitted =
        std::max(tile.width(), tile.height()) <= largestTileSide
            ? tile
            : tile.scaled(largestTileSide, largestTileSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage bare(fitted.constBits(), fitted.width(), fitted.height(), fitted.bytesPerLine(), fitted.format());
    constexpr int dotsPerMetre = 3780;
    bare.setDotsPerMeterX(dotsPerMetre);
    bare.setDotsPerMeterY(dotsPerMetre);
    QBuffer png;
    bare.save(&png, "PNG");
    return png.data().toBase64().toStdString();
}

/// Where a tile lies on its tileset's one picture; empty if it is not on it.
QRect rectOnSheet(const TiledNode& set, QSize sheet, int id) {
    const qint64 width = set.integer("tilewidth");
    const qint64 height = set.integer("tileheight");
    const qint64 margin = set.integer("margin");
    const qint64 spacing = set.integer("spacing");
    if (std::min(width, height) < 1 || std::min(margin, spacing) < 0)
        failAt(set.place, ImportWords::tr("the tileset does not say how large its tiles are"));
    const qint64 columns = (sheet.width() - margin + spacing) / (width + spacing);
    if (columns < 1 || id < 0)
        return {};
    const qint64 top = margin + (id / columns * (height + spacing));
    if (top + height > sheet.height())
        return {};
    return {static_cast<int>(margin + (id % columns * (width + spacing))), static_cast<int>(top),
            static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

Tilesets::Tilesets(const TiledPart& owner, TiledFiles& files) : files_(files) {
    for (const TiledNode& node : owner.node->children) {
        if (node.tag != "tileset")
            continue;
        if (sets_.size() >= limits::kinds)
            failAt(node.place,
                   ImportWords::tr("there are too many tilesets; the limit is %1").arg(limits::kinds));
        const TiledPart inMap{&node, owner.folder};
        Tileset set{node.has("source") ? files.open(inMap, "source", "tileset") : inMap};
        for (const TiledNode& tile : set.part.node->children)
            if (tile.tag == "tile")
                set.tiles.insert(tile.integer("id"), &tile);
        sets_.emplace(static_cast<std::uint32_t>(std::max(1, node.integer("firstgid", 1))), std::move(set));
    }
}

const TiledKind& Tilesets::tile(std::uint32_t number, const QString& place) {
    if (const auto known = tiles_.find(number); known != tiles_.end())
        return known->second;
    if (tiles_.size() >= limits::kinds)
        failAt(place,
               ImportWords::tr("the map uses too many different tiles; the limit is %1").arg(limits::kinds));
    const auto& [first, set] = *setOf(number, place);
    const auto id = static_cast<int>(number - first);
    const std::optional<QImage> picture = pictureOf(set, id);
    if (!picture)
        failAsNoTile(number, place);

    const TiledNode plain;
    const TiledNode& about = *set.tiles.value(id, &plain);
    const QString setName = set.part.node->attributes.value("name", ImportWords::tr("tile"));
    TiledKind found{.kind = {.name = fitForName(classOf(about))}, .pixels = picture->size()};
    found.isNamed = !found.kind.name.empty();
    if (!found.isNamed)
        found.kind.name = fitForName(setName.left(100) + ' ' + QString::number(id + 1));
    const TiledNode* shapes = about.child("objectgroup");
    found.kind.solid = about.isMarked("solid") || (shapes != nullptr && shapes->child("object") != nullptr);
    if (!picture->isNull())
        found.kind.artwork = Shared(artworkOf(set, about, *picture));
    return tiles_.emplace(number, std::move(found)).first->second;
}

QPointF Tilesets::anchorOf(std::uint32_t number, const QString& place) const {
    const QString alignment = (*setOf(number, place)->second.part.node)["objectalignment"];
    if (alignment.isEmpty() || alignment == "unspecified")
        return {0, 1};
    const auto along = [&](const char* low, const char* high) {
        return 0.5 - (alignment.contains(low) ? 0.5 : 0) + (alignment.contains(high) ? 0.5 : 0);
    };
    return {along("left", "right"), along("top", "bottom")};
}

Tilesets::ByFirstNumber::const_iterator Tilesets::setOf(std::uint32_t number, const QString& place) const {
    const auto after = sets_.upper_bound(number);
    if (after == sets_.begin())
        failAsNoTile(number, place);
    return std::prev(after);
}

std::optional<QImage> Tilesets::pictureOf(const Tileset& set, int id) {
    const TiledNode* tile = set.tiles.value(id);
    const TiledNode* own = tile ? tile->child("image") : nullptr;
    const TiledNode* image = own ? own : set.part.node->child("image");
    if (!image) {
        const bool exists = tile != nullptr || id < set.part.node->integer("tilecount", id + 1);
        return exists ? std::optional(QImage()) : std::nullopt;
    }
    const QImage& whole = files_.image({image, set.part.folder});
    const QRect rect =
        own ? QRect(tile->integer("x"), tile->integer("y"), tile->integer("width", whole.width()),
                    tile->integer("height", whole.height())) &
                  whole.rect()
            : rectOnSheet(*set.part.node, whole.size(), id);
    files_.spend(rect.size(), image->place);
    return rect.isEmpty() ? std::nullopt : std::optional(whole.copy(rect));
}

Artwork Tilesets::artworkOf(const Tileset& set, const TiledNode& tile, const QImage& still) {
    Artwork artwork;
    if (const TiledNode* animation = tile.child("animation")) {
        double milliseconds = 0;
        for (const TiledNode& frame : animation->children) {
            const std::optional<QImage> picture = pictureOf(set, frame.integer("tileid"));
            if (!picture || picture->isNull() || artwork.frames.size() == limits::frames)
                break;
            artwork.frames.push_back(tileFrameOf(*picture));
            milliseconds += std::max(1.0, frame.number("duration"));
        }
        if (!artwork.frames.empty())
            artwork.framesPerSecond =
                std::clamp(qRound(1000 * static_cast<double>(artwork.frames.size()) / milliseconds), 1,
                           limits::framesPerSecond);
    }
    if (artwork.frames.empty())
        artwork.frames.push_back(tileFrameOf(still));
    // A file keeps no pace for a still picture, and the tile must match its kind when it is read again.
    if (artwork.frames.size() == 1)
        artwork.framesPerSecond = Artwork().framesPerSecond;
    return artwork;
}

QString classOf(const TiledNode& node) { return node["class"].isEmpty() ? node["type"] : node["class"]; }

} // namespace understudy
