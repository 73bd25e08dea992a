#pragma once

#include "app/import/tiled_files.h"
#include "core/model/kind.h"

namespace understudy {

/// A tile or an object, as the kind that it would become.
struct TiledKind {
    Kind kind;
    /// Its name is one that the map's maker chose, not one made from a number.
    bool isNamed = false;
    /// Of its picture in the map.
    QSize pixels;
};

/// The tilesets of a map or a template.
class Tilesets {
public:
    Tilesets(const TiledPart& owner, TiledFiles& files);

    /// `number` is without flags, and not 0. It fails at `place` if no tileset has it.
    const TiledKind& tile(std::uint32_t number, const QString& place);
    /// The point of a tile object that its position gives, in fractions of its size.
    QPointF anchorOf(std::uint32_t number, const QString& place) const;

private:
    struct Tileset {
        TiledPart part;
        /// Those that have something said about them, by id.
        QHash<int, const TiledNode*> tiles;
    };
    using ByFirstNumber = std::map<std::uint32_t, Tileset>;

    ByFirstNumber::const_iterator setOf(std::uint32_t number, const QString& place) const;
    /// Null if the tileset has no pictures. None if it has no such tile.
    std::optional<QImage> pictureOf(const Tileset& set, int id);
    Artwork artworkOf(const Tileset& set, const TiledNode& tile, const QImage& still);

    TiledFiles& files_;
    ByFirstNumber sets_;
    std::map<std::uint32_t, TiledKind> tiles_;
};

/// What Tiled 1.9 calls the class of a tile or an object, and other versions its type.
QString classOf(const TiledNode& node);

} // namespace understudy
