#include "core/player/player.h"
#include "tests/core/table.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

Spot middleSeenBy(const Player& player) { return player.frame().shot.value().middleOn(player.frame().board); }

Player walkingRight(int side) {
    Player player(wideQuest(side));
    player.proceed();
    player.input({Key::Right});
    return player;
}

constexpr auto followsTheHero = R"({"camera": {"follows": "hero", "view": [4, 4]}})";

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameThatFollowsNothingShowsAll() { QVERIFY(!Player(quest({"@o"})).frame().shot); }

    void itBeginsOnItsSubjectGlidesAndStopsAtTheEdge() {
        Player player = walkingRight(30);
        Spot middle = middleSeenBy(player);
        QCOMPARE(middle, (Spot{15.5, 15.5}));
        for (int frame = 0; frame < 240; ++frame) {
            player.advance(std::chrono::microseconds(16'667));
            const double moved = middleSeenBy(player).x - middle.x;
            QVERIFY(moved >= 0 && moved < 0.11);
            middle = middleSeenBy(player);
        }
        QCOMPARE(middle, (Spot{25, 15.5}));
    }

    void itMovesAlikeOnAnyDisplay() {
        for (const int hertz : {30, 60, 144}) {
            Player player = walkingRight(40);
            for (int frame = 0; frame < hertz; ++frame)
                player.advance(std::chrono::microseconds((1'000'000 / hertz) + 1));
            QVERIFY(std::abs(middleSeenBy(player).x - 25.75) < 0.15);
        }
    }

    void aSubjectThatJumpsIsNeverOutOfView() {
        Table table({"@                   "}, "[]", followsTheHero);
        Camera camera;
        camera.follow(table.world, table.rules, std::nullopt);
        Thing hero = table.the("hero").thing();
        table.world.resting.erase(hero);
        hero.position = Point::of({15, 0});
        table.world.resting.insert(hero);
        const Shot shot = camera.follow(table.world, table.rules, std::nullopt).value();
        QCOMPARE(shot.span, (Size{4, 1}));
        QCOMPARE(shot.focus.x, 14.5);
    }

    void itStaysWithASubjectThatChangesAndWaitsWhereOneWent() {
        Table table(
            {"@ .    _            "},
            ruleList({startsGoing("hero", "right"), startsGoing("ghost", "right"),
                      when("touch", "hero", "dot", R"({"do": "become", "who": "mover", "kind": "ghost"})"),
                      when("touch", "ghost", "pit", R"({"do": "delete", "who": "mover"})")}),
            followsTheHero);
        Camera camera;
        Spot focus;
        for (int tick = 0; tick < 150; ++tick) {
            focus = camera.follow(table.world, table.rules, 0.0).value().focus;
            table.play(1);
        }
        QVERIFY(focus.x > 5 && focus.x < 8);
    }
};

UNDERSTUDY_SUITE(CameraTest)

} // namespace understudy

#include "camera_test.moc"
