#include "core/model/fixed.h"
#include "core/player/player.h"
#include "core/player/pointing.h"
#include "tests/core/table.h"
#include "tests/support/mouse_games.h"
#include "tests/support/suite.h"

#include <cmath>

namespace understudy {
namespace {

constexpr std::chrono::microseconds sixtieth(16'667);

Player playerAtPlay(Game game) {
    Player player(std::move(game));
    player.proceed();
    player.proceed();
    return player;
}

Spot focusAfterFrame(Player& player) {
    player.advance(sixtieth);
    return player.frame().shot.value_or(Shot{}).focus;
}

} // namespace

class OffGridPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFreeThingGlidesEvenlyOnAFastDisplay() {
        Player player = playerAtPlay(toyGame({"o         "}, ruleList({startsGoing("ball", "right")}),
                                             R"({"ball": {"motion": "free"}})"));
        player.advance(3 * sixtieth);
        for (int frame = 0; frame < 50; ++frame) {
            const double before = player.frame().sprites.at(0).at.x;
            player.advance(std::chrono::milliseconds(7));
            QVERIFY(std::abs(player.frame().sprites.at(0).at.x - before - (6 * 0.007)) < 0.001);
        }
    }

    void whatPointsLeftIsMirroredAndNeverUpsideDown() {
        Kind kind{.turns = true, .motion = Motion::Free};
        Thing thing;
        thing.faceAlong(unitAt(fixedOf(150)));
        QCOMPARE(spriteOf(thing, kind).facing, (Cell{-1, 0}));
        QVERIFY(std::abs(spriteOf(thing, kind).slant + 30) < 0.1);
        thing.faceAlong(unitAt(fixedOf(-70)));
        QCOMPARE(spriteOf(thing, kind).facing, (Cell{1, 0}));
        QVERIFY(std::abs(spriteOf(thing, kind).slant + 70) < 0.1);
        kind.turns = false;
        QCOMPARE(spriteOf(thing, kind).slant, 0.0);
    }

    void aLargeBackdropIsDrawnOverTheTilesThatItSpans() {
        const Table table({"_~"}, "[]", R"({"pit": {"backdrop": true, "size": [2, 1]}})");
        const std::vector<Sprite> sprites = restingSprites(table.world, table.rules, table.world.area());
        QCOMPARE(sprites.size(), 2U);
        QCOMPARE(sprites.back().id, table.the("pit").id);
    }

    void theCameraDoesNotBobWithAJump() {
        Player player = playerAtPlay(jumpingGame(2));
        const Spot still = focusAfterFrame(player);
        player.input({Key::Space});
        for (int frame = 0; frame < 60; ++frame)
            QCOMPARE(focusAfterFrame(player), still);
    }

    void theCameraKeepsAHighJumpInViewAndNeverBacksUp() {
        Player player = playerAtPlay(jumpingGame(9));
        Spot focus = focusAfterFrame(player);
        player.input({Key::Space});
        player.input({Key::Right});
        for (int frame = 0; frame < 150; ++frame) {
            const Spot before = std::exchange(focus, focusAfterFrame(player));
            QVERIFY(focus.x >= before.x && focus.x < before.x + 0.15);
            QVERIFY(std::abs(player.frame().sprites.back().middle().y - focus.y) < 4);
        }
        QVERIFY(std::abs(player.frame().sprites.back().middle().x - focus.x) < 0.5);
        player.input({Key::Right, false});
        for (int frame = 0; frame < 60; ++frame) {
            const Spot before = std::exchange(focus, focusAfterFrame(player));
            QVERIFY(focus.x >= before.x);
        }
    }

    void aLineBeginsTheLevelAndUsesInk() {
        Player player(inkGame(10));
        const std::vector<Spot> line{{2, 5}, {6, 5}};
        player.stroke(line);
        QCOMPARE(player.screen(), Player::Screen::Title);
        player.proceed();
        player.stroke(line);
        player.advance(sixtieth);
        QVERIFY(std::abs(player.frame().ink.value_or(Inkwell{}).left - 6) < 0.05);
    }

    void aWetLineStaysOnTheBoardAndStopsWithItsInk() {
        WetLine line({-3, 1}, {10, 10}, Inkwell{.left = 5, .whole = 20});
        line.extendTo({3, 1});
        QVERIFY(!line.isDry());
        line.extendTo({3, 9});
        line.extendTo({8, 9});
        QVERIFY(line.isDry());
        QVERIFY((line.spots() == std::vector<Spot>{{0, 1}, {3, 1}, {3, 3}}));
    }

    void aRoundThingIsHitByItsShapeAndNotItsCells() {
        const Table table({"    ", " o  ", "    "}, "[]",
                          R"({"ball": {"motion": "free", "shape": "round", "size": [2, 2]}})");
        QCOMPARE(thingsUnder({2.6, 2.6}, table.world, table.rules).size(), 1U);
        QVERIFY(thingsUnder({2.9, 2.9}, table.world, table.rules).empty());
        QVERIFY(std::abs(distanceTo({0, 2}, table.the("ball"), table.rules) - 1) < 0.001);
    }
};

UNDERSTUDY_SUITE(OffGridPlayerTest)

} // namespace understudy

#include "off_grid_player_test.moc"
