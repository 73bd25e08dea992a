#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {

class HopsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMoverHopsAtOnceAndThenAtItsSpeed() {
        Table table({"o    "}, ruleList({startsGoing("ball", "right")}));
        QCOMPARE(table.play(1), " o   ");
        QCOMPARE(table.play(9), " o   ");
        QCOMPARE(table.play(1), "  o  ");
    }

    void anOddSpeedIsKeptExactlyOverTime() {
        Table table({"o" + std::string(99, ' ')}, ruleList({startsGoing("ball", "right")}),
                    R"({"ball": {"speed": 4.4}})");
        table.play((10 * ticksPerSecond) + 1);
        QCOMPARE(table.the("ball").cell().x, 45);
    }

    void aKindWithNoSpeedNeverMoves() {
        QCOMPARE(
            Table({"o "}, ruleList({startsGoing("ball", "right")}), R"({"ball": {"speed": 0}})").play(100),
            "o ");
    }

    void aBlockedMoverStaysForTheTickInWhichItTurns() {
        Table table({" o#"}, ruleList({startsGoing("ball", "right"), bouncesOff("ball", "wall")}));
        QCOMPARE(table.play(1), " o#");
        QCOMPARE(table.play(1), "o #");
    }

    void aMoverGoesOnInTheSameTickOnceTheWayIsClear() {
        const std::string digs = when("blocked", "ball", "brick", R"({"do": "delete", "who": "other"})");
        QCOMPARE(Table({"obb"}, ruleList({startsGoing("ball", "right"), digs})).play(1), " ob");
    }

    void passingThroughAsksNothingMoreAboutTheSamePair() {
        Table table({"o=== "}, ruleList({startsGoing("ball", "right"), when("start", "paddle", "", ""),
                                         when("blocked", "ball", "paddle",
                                              R"({"do": "pass-through", "who": "mover"})")}));
        QVERIFY(!table.ask().question);
        QCOMPARE(table.play(31), " ===o");
        QCOMPARE(table.happened(Cause::Blocked), 1);
    }

    void twoBricksAtOnceScoreTwiceAndBounceOnce() {
        Table table(
            {" b ", " ob", "   "},
            ruleList(
                {startsGoing("ball", "up-right"),
                 bouncesOff(
                     "ball", "brick",
                     R"({"do": "delete", "who": "other"}, {"do": "add", "counter": "score", "by": 10})")}));
        QCOMPARE(table.play(2), "   |   |o  ");
        QCOMPARE(table.count("score"), 20);
    }

    void aLargeBallInACornerFlipsEachAxisOnce() {
        Table table({"   #", " oo#", " oo#", "####"},
                    ruleList({startsGoing("ball", "down-right"), bouncesOff("ball", "wall")}),
                    R"({"ball": {"size": [2, 2]}})");
        table.play(1);
        QCOMPARE(table.happened(Cause::Blocked), 4);
        QCOMPARE(table.the("ball").drive.heading, (Cell{-1, -1}));
    }

    void theCornerCountsOnlyWhenBothSidesAreFree() {
        const std::string rules =
            ruleList({startsGoing("ball", "up-right"),
                      bouncesOff("ball", "brick", R"({"do": "delete", "who": "other"})")});
        QCOMPARE(Table({"  b", " o ", "   "}, rules).play(2), "   |   |o  ");
        QCOMPARE(Table({" bb", " o ", "   "}, rules).play(2), "  b|   |  o");
    }

    void aFastMoverDoesNotPassAThinWall() {
        Table table({"o      #   "}, ruleList({startsGoing("ball", "right")}), R"({"ball": {"speed": 600}})");
        QCOMPARE(table.play(5), "      o#   ");
    }

    void twoThingsThatSwapCellsTouch() {
        Table table({" og "}, ruleList({startsGoing("ball", "right"), startsGoing("ghost", "left")}));
        QCOMPARE(table.play(1), " go ");
        QCOMPARE(table.happened(Cause::Touch), 1);
    }

    void aMoverFollowsAnotherIntoTheCellThatItLeaves() {
        QCOMPARE(Table({"xxx "}, ruleList({startsGoing("crate", "right")})).play(1), " xxx");
        QCOMPARE(Table({" xxx"}, ruleList({startsGoing("crate", "left")})).play(1), "xxx ");
        Table chase({"go  "}, ruleList({startsGoing("ball", "right"), startsGoing("ghost", "right")}));
        chase.play(11);
        QCOMPARE(chase.happened(Cause::Touch), 0);
    }

    void aVeryLongTrainMovesAsOne() {
        Table table({std::string(1000, 'x') + " "}, ruleList({startsGoing("crate", "right")}));
        QCOMPARE(table.play(1), " " + std::string(1000, 'x'));
    }

    void thingsThatMoveTogetherNeitherTouchNorPart() {
        Table table({"*   "}, ruleList({startsGoing("hero", "right"), startsGoing("dot", "right")}));
        table.play(21);
        QCOMPARE(table.happened(Cause::Touch) + table.happened(Cause::Separate), 0);
    }

    void aTieGoesByPositionWhicheverKindComesFirst() {
        const auto rules = [](const char* left, const char* right) {
            return ruleList({startsGoing(left, "right"), startsGoing(right, "left")});
        };
        QCOMPARE(Table({"x b"}, rules("crate", "brick")).play(1), " xb");
        QCOMPARE(Table({"b x"}, rules("brick", "crate")).play(1), " bx");
    }

    void aPushedThingRaisesItsOwnBlocked() {
        Table table({"@x #"},
                    ruleList({startsGoing("hero", "right"),
                              when("blocked", "hero", "crate",
                                   R"({"do": "step", "who": "other", "way": "pushed", "cells": 1})")}));
        QCOMPARE(table.play(1), " @x#");
        QCOMPARE(table.play(30), " @x#");
        QCOMPARE(table.happenings.back().event.mover.kind, table.the("crate").kind);
    }

    void leaningOnAWallRaisesBlockedOnlyAtTheMoversSpeed() {
        Table table({"o#"}, ruleList({startsGoing("ball", "right")}));
        table.play(ticksPerSecond);
        QCOMPARE(table.happened(Cause::Blocked), 6);
    }

    void wrappingTouchesWhatIsOnTheOtherSideButNeverEntersAWall() {
        const std::string rules =
            ruleList({startsGoing("ball", "right"),
                      when("edge", "ball", "", R"({"do": "place", "who": "mover", "at": "round-the-edge"})"),
                      when("touch", "ball", "dot", R"({"do": "delete", "who": "other"})")});
        QCOMPARE(Table({".  o"}, rules).play(11), " o  ");
        QCOMPARE(Table({"#  o"}, rules).play(30), "#  o");
    }
};

UNDERSTUDY_SUITE(HopsTest)

} // namespace understudy

#include "hops_test.moc"
