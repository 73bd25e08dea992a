#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

std::string ridesOnGhosts() {
    return when("touch", "hero", "ghost", R"({"do": "ride", "who": "mover", "on": "other"})");
}

/// The hero sets off right, and each dot that it eats adds a ball to its tail.
std::string growingSnake(const std::string& more = when("start", "wall", "", "")) {
    return ruleList({startsGoing("hero", "right"), onKey("Down", "hero", "go", "down"), more,
                     when("touch", "hero", "dot",
                          R"({"do": "spawn", "who": "mover", "kind": "ball", "at": {"offset": [-1, 0]}},
                             {"do": "trail", "who": {"new": "ball", "spawn": 0}, "behind": "mover"},
                             {"do": "delete", "who": "other"})")});
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRiderGoesWithItsCarrierAndIsShelteredFromWhatIsBeneath() {
        Table table({"g ____", " @    "},
                    ruleList({startsGoing("ghost", "right"), onKey("Up", "hero", "step", "up"),
                              ridesOnGhosts(), when("touch", "hero", "pit", R"({"do": "lose"})")}));
        table.play(1);
        table.tap(Key::Up);
        QCOMPARE(table.play(20), "  __@_|      ");
        QCOMPARE(table.the("ghost").cell(), table.the("hero").cell());
        QCOMPARE(table.world.standing, Standing::Playing);
    }

    void aRiderThatStepsOffIsLeftBehind() {
        Table table({"g     ", " @    "},
                    ruleList({startsGoing("ghost", "right"), onKey("Up", "hero", "step", "up"),
                              onKey("Down", "hero", "step", "down"), ridesOnGhosts()}));
        table.play(1);
        table.tap(Key::Up);
        table.tap(Key::Down);
        QCOMPARE(table.play(20), "     g|  @   ");
        QCOMPARE(table.the("hero").drive.leader, ObjectId::None);
    }

    void aRiderIsSetDownWhenItsCarrierGoes() {
        Table table(
            {"g  .  ", " @    "},
            ruleList({startsGoing("ghost", "right"), onKey("Up", "hero", "step", "up"), ridesOnGhosts(),
                      when("touch", "ghost", "dot", R"({"do": "delete", "who": "mover"})")}));
        table.play(1);
        table.tap(Key::Up);
        QCOMPARE(table.play(60), "   @  |      ");
        QVERIFY(table.world.awake.empty());
    }

    void aTrailGrowsAtItsEndAndFollowsRoundCorners() {
        Table table({"@...    ", "        ", "        "}, growingSnake());
        QCOMPARE(table.play(60), "   ooo@ |        |        ");
        table.press(Key::Down);
        QCOMPARE(table.play(20), "     oo |      o |      @ ");
    }

    void aTrailClosesUpWhenOneOfItGoes() {
        Table table({"@...      "},
                    growingSnake(when("click", "ball", "", R"({"do": "delete", "who": "mover"})")));
        QCOMPARE(table.play(55), "   ooo@   ");
        table.click({4, 0});
        QCOMPARE(table.play(20), "      oo@ ");
    }

    void twoThingsCannotFollowEachOther() {
        Table table({"o g   "},
                    ruleList({when("start", "ball", "",
                                   R"({"do": "trail", "who": "mover", "behind": {"all": "ghost"}})"),
                              when("start", "ghost", "",
                                   R"({"do": "trail", "who": "mover", "behind": {"all": "ball"}})")}));
        table.play(1);
        QCOMPARE(table.the("ball").drive.leader, table.the("ghost").id);
        QCOMPARE(table.the("ghost").drive.leader, ObjectId::None);
    }
};

UNDERSTUDY_SUITE(LinksTest)

} // namespace understudy

#include "links_test.moc"
