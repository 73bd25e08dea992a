#include "tests/core/table.h"
#include "tests/support/suite.h"

#include <set>

namespace understudy {
namespace {

std::string ghostWill(const std::string& verb) {
    return when("start", "ghost", "",
                R"({"do": ")" + verb + R"(", "who": "mover")" +
                    (verb == "wander" ? "}" : R"(, "whom": {"all": "hero"}})"));
}

std::string beingCaughtLoses() { return when("touch", "ghost", "hero", R"({"do": "lose"})"); }

} // namespace

class PursuitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChaserTakesTheShortestWayRoundWalls() {
        Table table({" g#@ ", "  #  ", "     "}, ruleList({ghostWill("chase"), beingCaughtLoses()}));
        table.play(200);
        QCOMPARE(table.world.standing, Standing::Lost);
        QCOMPARE(table.world.tick, 51);
        QCOMPARE(table.happened(Cause::Blocked), 0);
    }

    void aChaserThatIsShutOutComesAsNearAsItCan() {
        QCOMPARE(Table({"g  #@"}, ruleList({ghostWill("chase")})).play(100), "  g#@");
    }

    void aChaserWithNothingToChaseWaits() {
        QCOMPARE(Table({" g "}, ruleList({ghostWill("chase")})).play(100), " g ");
    }

    void aTrackerHasOnlyTheMovesThatTheKeysGive() {
        const std::string climbs =
            uponIf(R"({"trigger": "press", "key": "Up"})",
                   R"({"beside": [0, 0], "what": "water", "who": {"all": "hero"}})",
                   R"({"do": "step", "who": {"all": "hero"}, "way": "up", "cells": 1})");
        Table table({"@   ", "g  ~"}, ruleList({ghostWill("track"), beingCaughtLoses(), climbs,
                                                onKey("Left", "hero", "step", "left"),
                                                onKey("Right", "hero", "step", "right")}));
        QCOMPARE(table.play(31), "@  g|   ~");
        table.play(30);
        QCOMPARE(table.world.standing, Standing::Lost);
    }

    void whatFleesGetsAway() {
        QCOMPARE(Table({"@ g    "}, ruleList({ghostWill("flee")})).play(31), "@     g");
    }

    void aWandererGoesEverywhereWithoutBumpingAndRepeatsWithItsSeed() {
        const Rows rows{"g   ", " ## ", "    ", " #  "};
        Table table(rows, ruleList({ghostWill("wander")}));
        std::set<Cell> visited;
        for (int hops = 0; hops < 300; ++hops) {
            table.play(10);
            visited.insert(table.the("ghost").cell());
        }
        QCOMPARE(visited.size(), 13U);
        QCOMPARE(table.happened(Cause::Blocked) + table.happened(Cause::Edge), 0);
        Table again(rows, ruleList({ghostWill("wander")}));
        again.play(3000);
        QVERIFY(again.world == table.world);
    }

    void aPaceIsForOneThingOrForItsWholeKind() {
        const auto afterAClick = [](const std::string& who) {
            Table table({"o        ", "o        "},
                        ruleList({startsGoing("ball", "right"),
                                  when("click", "ball", "",
                                       R"({"do": "pace", "percent": 100, "who": )" + who + "}")}));
            table.click({0, 0});
            return table.play(30);
        };
        QCOMPARE(afterAClick(R"("mover")"), "      o  |   o     ");
        QCOMPARE(afterAClick(R"({"all": "ball"})"), "      o  |      o  ");
    }
};

UNDERSTUDY_SUITE(PursuitTest)

} // namespace understudy

#include "pursuit_test.moc"
