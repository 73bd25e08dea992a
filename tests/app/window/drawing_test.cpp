#include "app/window/look/theme.h"
#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

StageScene sceneOf(const Game& game) {
    const Rulebook rules(game);
    const World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
    return {world, rules, frameOf(world, rules, std::nullopt)};
}

QImage snapshotOf(StageScene scene, QSize size = {600, 400}) {
    Stage stage(std::move(scene));
    stage.resize(size);
    return stage.grab().toImage();
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeptPictureLooksLikeAFreshOne() {
        StageScene scene = sceneOf(court());
        Stage stage(scene);
        stage.resize(600, 400);
        const QImage whole = stage.grab().toImage();
        // Taking them all also empties whole patches.
        for (const Thing& thing : scene.world.thingsIn(scene.world.area())) {
            scene.world.resting.erase(thing);
            scene.frame = frameOf(scene.world, scene.rules, std::nullopt);
            stage.setScene(scene);
            QCOMPARE(stage.grab().toImage(), snapshotOf(scene));
        }
        QVERIFY(stage.grab().toImage() != whole);
    }

    void hiddenKindsShowOnlyWhileTeaching() {
        Game game = court();
        game.kinds.back().hidden = true;
        Maker maker(game);
        const QPoint pit = maker.pointOf(maker.thing("pit").area());
        QVERIFY(maker.stage().grab().toImage().pixelColor(pit) != hue::floor);
        maker.click("Try it");
        QCOMPARE(maker.stage().grab().toImage().pixelColor(pit), hue::floor);
    }

    void kindsThatLookAlikeAreToldApartOnlyWhileTeaching() {
        const Kind gem{.picture = "gem", .family = FamilyId{0}};
        SpriteCache sprites;
        sprites.restyle({.kinds = {gem, gem}, .cellPixels = 32, .showHidden = true});
        QVERIFY(sprites.imageOf(KindId{0}, {}) != sprites.imageOf(KindId{1}, {}));
        sprites.restyle({.kinds = {gem, gem}, .cellPixels = 32});
        QCOMPARE(sprites.imageOf(KindId{0}, {}), sprites.imageOf(KindId{1}, {}));
    }

    void aPlainShapeOwesNothingToItsName() {
        Game game = court();
        const QImage named = snapshotOf(sceneOf(game));
        std::swap(game.kinds.front().name, game.kinds.back().name);
        QCOMPARE(snapshotOf(sceneOf(game)), named);
    }

    void aPictureThatTurnsIsFlippedToFaceLeft() {
        SpriteCache sprites;
        sprites.restyle({{Kind{.picture = "muncher", .turns = true}, Kind{.picture = "muncher"}}, 32});
        const QPoint mouth(25, 20);
        const QColor dark = sprites.imageOf(KindId{0}, {1, 0}).pixelColor(mouth);
        QVERIFY(sprites.imageOf(KindId{0}, {-1, 0}).pixelColor(mouth) != dark);
        QCOMPARE(sprites.imageOf(KindId{0}, {-1, 0}).pixelColor(31 - mouth.x(), mouth.y()), dark);
        QCOMPARE(sprites.imageOf(KindId{0}, {0, -1}).pixelColor(mouth.y(), 31 - mouth.x()), dark);
        QCOMPARE(sprites.imageOf(KindId{1}, {-1, 0}), sprites.imageOf(KindId{1}, {1, 0}));
    }

    void cellsAreWholeDevicePixels() {
        const Viewport view({28, 31}, {801, 477}, 1.25, Viewport::Framing::WithTallies);
        QCOMPARE(view.cell() * 1.25, view.cellPixels());
        QCOMPARE(view.board().left() * 1.25, std::round(view.board().left() * 1.25));
        QCOMPARE(view.cellCentredOn(view.rectOf({{5, 7}, {3, 1}}).center(), {3, 1}), (Cell{5, 7}));
    }

    void aHugeBoardFitsTheStage() {
        Game game = court();
        Board board{{1024, 1024}, {{" ", {}}, {"#", {{KindId{0}}}}}, Grid({1024, 1024})};
        forEachCell({{}, {1024, 16}}, [&](Cell cell) { board.cells.set(cell, 1); });
        game.levels = {Shared(std::move(board))};
        Maker maker(game);
        maker.click("Try it");
        const QImage picture = maker.stage().grab().toImage();
        QVERIFY(QRectF(maker.stage().rect()).contains(maker.stage().view().board()));
        QVERIFY(picture.pixelColor(maker.pointOf({{500, 8}, {}})) != hue::floor);
        QCOMPARE(picture.pixelColor(maker.pointOf({{500, 1000}, {}})), hue::floor);
    }
};

UNDERSTUDY_SUITE(DrawingTest)

} // namespace understudy

#include "drawing_test.moc"
