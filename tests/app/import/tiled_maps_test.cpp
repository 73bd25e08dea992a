#include "core/format/game_text.h"
#include "tests/app/import/level_files.h"
#include "tests/support/suite.h"

#include <QImage>

namespace understudy {
namespace {

constexpr auto twoTileSet = "<tileset firstgid='1' name='land' tilewidth='4' tileheight='4' margin='1' "
                            "spacing='2'><image source='land.png'/></tileset>";

/// A game with a wall, and a picture of a red tile and a blue one.
class MapFolder : public LevelFolder {
public:
    explicit MapFolder(Game game = gameWithLegend(R"([{"name": "wall"}])", "{}"))
        : LevelFolder(std::move(game)) {
        QImage sheet(12, 6, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        forEachCell({{1, 1}, {4, 4}}, [&](Cell cell) {
            sheet.setPixelColor(cell.x, cell.y, Qt::red);
            sheet.setPixelColor(cell.x + 6, cell.y, Qt::blue);
        });
        sheet.save(pathOf("land.png"));
    }
};

QByteArray smallMap(const QByteArray& layers, const QByteArray& tilesets = twoTileSet,
                    const QByteArray& more = {}) {
    return "<map width='2' height='2' tilewidth='4' tileheight='4' " + more + ">\n" + tilesets + "\n" +
           layers + "</map>";
}

QByteArray tileLayer(const QByteArray& data, const QByteArray& how = "encoding='csv'") {
    return "<layer width='2' height='2'><data " + how + ">" + data + "</data></layer>";
}

QByteArray packedLayer(const QByteArray& base64, const QByteArray& compression) {
    return tileLayer("\n " + base64 + "\n ", "encoding='base64' compression='" + compression + "'");
}

/// JSON, written with single quotation marks.
QByteArray smallJsonMap(const QByteArray& layers) {
    return QByteArray("{'type': 'map', 'width': 2, 'height': 2, 'tilewidth': 4, 'tileheight': 4, 'tilesets': "
                      "[{'firstgid': 1, 'name': 'land', 'tilewidth': 4, 'tileheight': 4, 'margin': 1, "
                      "'spacing': 2, 'image': 'land.png'}], 'layers': [" +
                      layers + "]}")
        .replace('\'', '"');
}

/// The last level's things, as "name x,y".
QString thingsOnMap(const Game& game) {
    QStringList things;
    forEachPlacement(*game.levels.back(), game.kinds, [&](Piece piece, Cell at) {
        things << QString("%1 %2,%3").arg(game.kind(piece.kind).name.c_str()).arg(at.x).arg(at.y);
    });
    return things.join("; ");
}

QImage tileImageOf(const Kind& kind) {
    return QImage::fromData(QByteArray::fromBase64(kind.artwork->frames.at(0).c_str()));
}

} // namespace

class TiledMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingGivesTheSameLevel_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("csv") << smallMap(tileLayer("\n1,2,\n0,1\n"));
        QTest::newRow("xml") << smallMap(
            tileLayer("<tile gid='1'/><tile gid='2'/><tile/><tile gid='1'/>", ""));
        QTest::newRow("base64") << smallMap(packedLayer("AQAAAAIAAAAAAAAAAQAAAA==", ""));
        QTest::newRow("zlib") << smallMap(packedLayer("eJxjZGBgYGKAAEYgBgAAPAAF", "zlib"));
        QTest::newRow("gzip") << smallMap(packedLayer("H4sIAAAAAAACA2NkYGBgYoAARiAGAD4jVBYQAAAA", "gzip"));
        QTest::newRow("zstd") << smallMap(packedLayer("KLUv/SAQgQAAAQAAAAIAAAAAAAAAAQAAAA==", "zstd"));
        QTest::newRow("groups") << smallMap("<group>" + tileLayer("1,0,0,1") + "<group>" +
                                            tileLayer("0,2,0,0") + "</group></group>");
        QTest::newRow("infinite") << smallMap(
            tileLayer("<chunk x='-9' y='-1' width='3' height='1'>0,1,2</chunk>"
                      "<chunk x='-7' y='0' width='1' height='1'>1</chunk>"),
            twoTileSet, "infinite='1'");
        QTest::newRow("json") << smallJsonMap("{'type': 'tilelayer', 'data': [1, 2, 0, 2147483649]}");
        QTest::newRow("json chunks") << smallJsonMap(
            "{'type': 'group', 'layers': [{'type': 'tilelayer', 'encoding': 'base64', "
            "'compression': 'zlib', 'chunks': [{'x': 0, 'y': 0, 'width': 2, 'height': 2, "
            "'data': 'eJxjZGBgYGKAAEYgBgAAPAAF'}]}]}");
    }
    void everyEncodingGivesTheSameLevel() {
        QFETCH(const QByteArray, map);
        const Game game = MapFolder().bring("a.tmx", map);
        QCOMPARE(thingsOnMap(game), "land 1 0,0; land 2 1,0; land 1 1,1");
        QCOMPARE(tileImageOf(game.kinds[2]).size(), QSize(4, 4));
        QCOMPARE(tileImageOf(game.kinds[2]).pixelColor(0, 0), QColor(Qt::blue));
    }

    void theSameMapAgainUsesTheSameKindsEvenIfTheyWereRenamed() {
        const QByteArray map = smallMap(tileLayer("1,2,0,1"));
        Game once = must(readGame(writeGame(MapFolder().bring("a.tmx", map))));
        once.kinds[1].name = "lava";
        const Game twice = MapFolder(once).bring("a.tmx", map);
        QCOMPARE(twice.kinds.size(), once.kinds.size());
        QVERIFY(twice.levels[2] == twice.levels[1]);
    }

    void aFlippedTileIsTheSameKindFacingAnotherWay() {
        const Game game =
            MapFolder().bring("a.tmx", smallMap(tileLayer("1,2147483649,2684354561,1610612737")));
        std::vector<Cell> facings;
        forEachPlacement(*game.levels.back(), game.kinds,
                         [&](Piece piece, Cell /*at*/) { facings.push_back(piece.facing); });
        QVERIFY(facings == std::vector<Cell>({{}, {-1, 0}, {0, 1}, {0, -1}}));
        QVERIFY(game.kinds.size() == 2 && game.kinds.back().turns);
    }

    void tilesetsInOtherFilesNameTheirTilesAndFindTheirOwnPictures() {
        const MapFolder folder;
        folder.write("sets/a.tsx", "<tileset><tile id='0' type='Wall'><image source='../land.png'/></tile>"
                                   "</tileset>");
        folder.write("sets/b.tsj",
                     QByteArray("{'type': 'tileset', 'tiles': [{'id': 5, 'class': 'lava', 'image': "
                                "'../land.png', 'x': 1, 'y': 1, 'width': 4, 'height': 4, "
                                "'properties': [{'name': 'solid', 'value': true}]}]}")
                         .replace('\'', '"'));
        const Game game = folder.bring("a.tmx", smallMap(tileLayer("1,0,0,7"),
                                                         "<tileset firstgid='1' source='sets/a.tsx'/>"
                                                         "<tileset firstgid='2' source='sets/b.tsj'/>"));
        QCOMPARE(thingsOnMap(game), "wall 0,0; lava 1,1");
        QVERIFY(game.kinds.back().solid);
        QCOMPARE(tileImageOf(game.kinds.back()).pixelColor(0, 0), QColor(Qt::red));
    }

    void objectsLieOnTheTilesWithTheirNamesAndSizes() {
        const MapFolder folder;
        folder.write("coin.tx",
                     "<template>" + QByteArray(twoTileSet) + "<object name='coin' gid='2'/></template>");
        const Game game = folder.bring(
            "a.tmx", smallMap(tileLayer("1,0,0,0") + "<objectgroup><object name='hero' gid='2' x='0' y='4'/>"
                                                     "<object template='coin.tx' x='4' y='4'/>"
                                                     "<object type='pond' y='4' width='12' height='4'/>"
                                                     "<object x='7' y='9'><point/></object></objectgroup>"));
        QCOMPARE(thingsOnMap(game), "land 1 0,0; hero 0,0; coin 1,0; pond 0,1; marker 1,2");
        QVERIFY(game.levels.back()->size == Size({3, 3}));
    }

    void aRectangleNamedAfterTheGamesWallsIsFilledWithThem() {
        const MapFolder folder(starterBoard("sokoban"));
        QCOMPARE(folder.outcome("a.tmx", smallMap("<objectgroup><object name='wall' width='8' height='4'/>"
                                                  "<object name='keeper' y='4' width='7' height='4'/>"
                                                  "</objectgroup>")),
                 "##|@ ");
    }

    void aBadMapIsRefusedWithItsPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("expected");
        const QString swollen = "line 3: the layer holds more tiles than its width and height have room for";
        const auto usingSet = [](const QByteArray& name) {
            return smallMap(tileLayer("1,0,0,0"), "<tileset firstgid='1' source='" + name + "'/>");
        };
        QTest::newRow("zlib that swells")
            << smallMap(packedLayer(qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64(), "zlib")) << swollen;
        QTest::newRow("zstd that swells") << smallMap(packedLayer("KLUv/QBYAwAQAA==", "zstd")) << swollen;
        QTest::newRow("cut off") << smallMap(packedLayer("eJxjZGBgYGKA", "zlib"))
                                 << "line 3: the layer's packed tiles are damaged or cut off";
        QTest::newRow("too few") << smallMap(tileLayer("1,2,1"))
                                 << "line 3: the layer holds 3 tiles and should hold 4";
        QTest::newRow("no number") << smallMap(tileLayer("1,x,1,1"))
                                   << "line 3: \"x\" is not the number of a tile";
        QTest::newRow("no such tile") << smallJsonMap("{'name': 'Top', 'data': [1, 2, 3, 0]}")
                                      << "layer \"Top\": tile 3 is in none of the map's tilesets";
        QTest::newRow("huge") << QByteArray("<map width='99999' height='99999'/>")
                              << "line 1: the board is too large; the limit is 2048 cells each way";
        QTest::newRow("far away") << smallMap("<objectgroup><object x='99999999'/></objectgroup>")
                                  << "line 3: the board is too large; the limit is 2048 cells each way";
        QTest::newRow("deep") << smallMap(QByteArray("<group>").repeated(99))
                              << "line 3: this is nested too deep; the limit is 64 levels";
        QTest::newRow("itself") << usingSet("a.tmx") << "line 2: the map includes itself, as \"a.tmx\"";
        QTest::newRow("a looping tileset")
            << usingSet("loop.tsx")
            << "line 2: \"loop.tsx\" includes itself or another tileset, which Tiled does not allow";
        QTest::newRow("a missing tileset")
            << usingSet("gone.tsx")
            << "line 2: the file \"gone.tsx\" is missing; keep a map together with its tilesets and pictures";
        QTest::newRow("a huge picture") << usingSet("huge.tsx")
                                        << "\"huge.tsx\": line 1: the picture \"huge.pbm\" is too large, at "
                                           "30000 by 30000; the limit is as "
                                           "many pixels as 4096 by 4096";
        QTest::newRow("a huge template")
            << smallMap("<objectgroup><object template='huge.tx'/></objectgroup>")
            << "line 3: the template \"huge.tx\" is too large; the limit is 64 KB";
        QTest::newRow("hexagons") << smallMap("", "", "orientation='hexagonal'")
                                  << "line 1: the map is \"hexagonal\", but a board has square cells";
        QTest::newRow("no map") << QByteArray("<tileset/>")
                                << "this is a tileset; bring in a map that uses it";
    }
    void aBadMapIsRefusedWithItsPlaceAndCause() {
        QFETCH(const QByteArray, map);
        QFETCH(const QString, expected);
        const MapFolder folder;
        folder.write("huge.tx", QByteArray(70000, 0));
        folder.write("loop.tsx", "<tileset source='loop.tsx'/>");
        folder.write("huge.tsx",
                     "<tileset tilewidth='4' tileheight='4'><image source='huge.pbm'/></tileset>");
        folder.write("huge.pbm", "P4\n30000 30000\n");
        QCOMPARE(folder.outcome("a.tmx", map), "a.tmx: " + expected);
    }
};

UNDERSTUDY_SUITE(TiledMapsTest)

} // namespace understudy

#include "tiled_maps_test.moc"
