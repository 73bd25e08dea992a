// Tiled's maps, .tmx and .tmj. All the layers become one level.
#include "app/import/readers.h"
#include "app/import/tiled_board.h"
#include "app/import/tiled_layer_data.h"
#include "core/model/limits.h"

namespace understudy {
namespace {

constexpr std::uint32_t tileFlagBits = 0xF0000000;
/// In all layers together, filled or not. It bounds the time that a small file can cost.
constexpr std::size_t mostLayerCells = 4 * limits::objects;

/// What a layer has from the groups around it.
struct LayerSetting {
    /// In cells.
    QPointF offset;
    bool isHidden = false;
};

Cell nearestCell(QPointF point) {
    constexpr double farthest = 1e8;
    return {qRound(std::clamp(point.x(), -farthest, farthest)),
            qRound(std::clamp(point.y(), -farthest, farthest))};
}

class TiledReader {
public:
    TiledReader(const TiledNode& map, LevelBuilder& builder)
        : map_{&map, QFileInfo(builder.path()).dir()}, builder_(builder), files_(builder.path()),
          tilesets_(map_, files_), board_(builder, ownArea()),
          cell_(std::max(1.0, map.number("tilewidth")), std::max(1.0, map.number("tileheight"))) {}

    void read() {
        const TiledNode& map = *map_.node;
        if (map["orientation"] == "isometric") {
            cell_.setWidth(cell_.height());
            builder_.note({}, ImportWords::tr("the map is isometric; its cells are laid out in squares"));
        } else if (map.has("orientation") && map["orientation"] != "orthogonal") {
            failAt(map.place, ImportWords::tr("the map is %1, but a board has square cells")
                                  .arg(cited(map["orientation"])));
        }
        readLayers(map, {});
        board_.finish();
    }

private:
    std::optional<Area> ownArea() const {
        const TiledNode& map = *map_.node;
        if (map["infinite"] == "1")
            return std::nullopt;
        return Area{{}, builder_.checkedSize(map.integer("width"), map.integer("height"), map.place)};
    }

    QPointF inCells(double x, double y) const { return {x / cell_.width(), y / cell_.height()}; }

    void readLayers(const TiledNode& group, LayerSetting outer) {
        for (const TiledNode& layer : group.children) {
            const LayerSetting setting{outer.offset +
                                           inCells(layer.number("offsetx"), layer.number("offsety")),
                                       outer.isHidden || layer["visible"] == "0"};
            if (layer.tag == "group")
                readLayers(layer, setting);
            else if (layer.tag == "layer")
                readTileLayer(layer, setting);
            else if (layer.tag == "imagelayer")
                builder_.note(layer.place, ImportWords::tr("a layer that is one large picture is left out"));
            else if (layer.tag == "objectgroup")
                for (const TiledNode& object : layer.children)
                    if (object.tag == "object")
                        readObject(object, setting);
        }
    }

    void readTileLayer(const TiledNode& layer, LayerSetting setting) {
        const TiledNode* data = layer.child("data");
        if (!data)
            failAt(layer.place, ImportWords::tr("the layer has no tiles in it"));
        for (const TiledNode& chunk : data->children)
            readTiles(*data, chunk, chunk, setting);
        const bool holdsNothing = data->tiles.empty() && QStringView(data->text).trimmed().isEmpty();
        if (data->children.empty() && !(holdsNothing && (*map_.node)["infinite"] == "1"))
            readTiles(*data, *data, layer, setting);
    }

    /// `frame` says where the tiles lie.
    void readTiles(const TiledNode& data, const TiledNode& holder, const TiledNode& frame,
                   LayerSetting setting) {
        const Size size =
            builder_.checkedSize(frame.integer("width", map_.node->integer("width")),
                                 frame.integer("height", map_.node->integer("height")), frame.place);
        const auto count = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
        layerCells_ += count;
        if (layerCells_ > mostLayerCells)
            failAt(frame.place, ImportWords::tr("the layers are too large together; the limit is %1 cells")
                                    .arg(mostLayerCells));
        const std::vector<std::uint32_t> tiles = decodeTiles(data, holder, count);
        auto tile = tiles.begin();
        const Cell corner = nearestCell(setting.offset + QPointF(frame.number("x"), frame.number("y")));
        forEachCell({corner, size}, [&](Cell cell) {
            if (const std::uint32_t number = *tile & ~tileFlagBits; number != 0)
                board_.put(tileSymbol(number, setting.isHidden, holder.place), *tile & tileFlagBits, cell,
                           holder.place);
            ++tile;
        });
    }

    std::uint16_t tileSymbol(std::uint32_t number, bool isHidden, const QString& place) {
        const auto [known, isFirst] = tileSymbols_.try_emplace({number, isHidden});
        if (isFirst) {
            TiledKind found = tilesets_.tile(number, place);
            // Most tiles are scenery, and a game should not stop to ask about each.
            found.kind.backdrop = !found.isNamed && !found.kind.solid;
            found.kind.hidden = isHidden;
            known->second = board_.symbolOf(found, place);
        }
        return known->second;
    }

    void readObject(const TiledNode& placedObject, LayerSetting setting) {
        if (!placedObject.has("template")) {
            putObject(placedObject, tilesets_, setting);
            return;
        }
        const TiledPart pattern = files_.open({&placedObject, map_.folder}, "template", "template");
        const TiledNode* model = pattern.node->child("object");
        TiledNode object = model ? *model : TiledNode();
        object.place = placedObject.place;
        object.attributes.insert(placedObject.attributes);
        object.children.insert(object.children.end(), placedObject.children.begin(),
                               placedObject.children.end());
        Tilesets& own = templateTilesets_.try_emplace(pattern.node, pattern, files_).first->second;
        putObject(object, placedObject.has("gid") ? tilesets_ : own, setting);
    }

    void putObject(const TiledNode& object, Tilesets& tilesets, LayerSetting setting) {
        const std::uint32_t gid = object.has("gid") ? tileNumberOf(object["gid"], object.place) : 0;
        const std::uint32_t number = gid & ~tileFlagBits;
        TiledKind found = number != 0 ? tilesets.tile(number, object.place) : shapeKindOf(object);
        if (const std::string name = fitForName(object["name"].isEmpty() ? classOf(object) : object["name"]);
            !name.empty()) {
            found.kind.name = name;
            found.isNamed = true;
        }
        // A shape with no name only marks a place, so it is not drawn in play.
        const bool isMarker = number == 0 && !found.isNamed && !found.kind.artwork;
        found.kind.hidden = setting.isHidden || object["visible"] == "0" || isMarker;
        found.kind.solid = found.kind.solid || object.isMarked("solid");

        const QPointF extent = inCells(object.number("width", found.pixels.width()),
                                       object.number("height", found.pixels.height()));
        const Cell sides = nearestCell(extent);
        found.kind.size = {std::clamp(sides.x, 1, limits::kindSide),
                           std::clamp(sides.y, 1, limits::kindSide)};
        if (isMarker && found.kind.size != Size{})
            found.kind.name +=
                QStringLiteral(" %1x%2").arg(found.kind.size.width).arg(found.kind.size.height).toStdString();
        const QPointF anchor = number != 0 ? tilesets.anchorOf(number, object.place) : QPointF();
        const QPointF middle =
            setting.offset + inCells(object.number("x"), object.number("y")) +
            QTransform()
                .rotate(object.number("rotation"))
                .map(QPointF(extent.x() * (0.5 - anchor.x()), extent.y() * (0.5 - anchor.y())));
        const QPointF half(found.kind.size.width / 2.0, found.kind.size.height / 2.0);
        // A point on the line between two cells is in the later one.
        const QPointF nudge(1e-6, 1e-6);
        board_.put(board_.symbolOf(found, object.place), gid & tileFlagBits,
                   nearestCell(middle - half + nudge), object.place);
    }

    static TiledKind shapeKindOf(const TiledNode& object) {
        TiledKind found{.kind = {.name = ImportWords::tr("marker").toStdString()}, .pixels = {0, 0}};
        const TiledNode* text = object.child("text");
        if (const std::string words = text ? fitForName(text->text) : ""; !words.empty()) {
            found.kind.name = words;
            found.kind.artwork = Shared(Artwork{Artwork::Form::Words, {words}});
        }
        return found;
    }

    TiledPart map_;
    LevelBuilder& builder_;
    TiledFiles files_;
    Tilesets tilesets_;
    TiledBoard board_;
    /// In pixels.
    QSizeF cell_;
    std::map<const TiledNode*, Tilesets> templateTilesets_;
    std::map<std::pair<std::uint32_t, bool>, std::uint16_t> tileSymbols_;
    std::size_t layerCells_ = 0;
};

} // namespace

void readTiled(const QString& text, LevelBuilder& builder) {
    const TiledNode map = parseTiled(text);
    if (map.tag == "tileset")
        failAt({}, ImportWords::tr("this is a tileset; bring in a map that uses it"));
    if (map.tag != "map")
        failAt({}, ImportWords::tr("this is not a Tiled map"));
    TiledReader(map, builder).read();
}

} // namespace understudy
