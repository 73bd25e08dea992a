#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// The ghost has been dragged through these corners by an unsteady hand, and is to keep going.
Teacher hauntedBy(const std::vector<Cell>& corners) {
    Teacher teacher = scenes::walker({"          ", "          ", "          ", "    g     ", "          ",
                                      "       @  ", "          ", "          "});
    teacher.send("teach");
    teacher.drag("ghost", corners);
    teacher.keepGoing();
    return teacher;
}

} // namespace

class BehaviourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShapeOfADragSaysHowAThingBehaves() {
        const auto wordsFor = [](const std::vector<Cell>& corners) {
            return hauntedBy(corners).latestCard()["text"];
        };
        QCOMPARE(wordsFor({{3, 0}, {3, 2}}), "When the ghost starts, it chases the hero.");
        QCOMPARE(wordsFor({{-3, 0}, {-3, -2}}), "When the ghost starts, it runs away from the hero.");
        QCOMPARE(wordsFor({{2, 0}, {2, -2}, {1, -2}, {1, -1}, {-1, -1}, {-1, -2}, {0, -2}, {0, -1}}),
                 "When the ghost starts, it wanders about.");
        QCOMPARE(
            wordsFor({{-2, 0}, {-2, -2}, {0, -2}, {0, 0}}),
            "When the ghost starts, it follows its path (2 left, 2 up, 2 right, 2 down), again and again.");
    }

    void aStraightDragThatEndsBesideThePlayerIsAChase() {
        Teacher teacher(toyGame({"@       ", "        ", "       g"}));
        teacher.start("ghost", {-6, -2});
        QVERIFY(teacher.send("rules").dump().find("When the ghost starts, it chases the hero.") !=
                std::string::npos);
        teacher.board({"g  ", "   ", "  @"});
        QCOMPARE(teacher.playToQuestion(), "touch ghost hero");
    }

    void aSidestepIsNoFlight() {
        QVERIFY(hauntedBy({{-1, 0}, {-1, -1}})
                    .latestCard()["text"]
                    .get<std::string>()
                    .starts_with("For each ghost"));
    }

    void aTaughtChaserFindsItsWayRoundWalls() {
        Teacher teacher = hauntedBy({{3, 0}, {3, 2}});
        teacher.board({"     ", " ### ", " #g#@", " # ##", "     "});
        teacher.start();
        QCOMPARE(teacher.playToQuestion(), "touch ghost hero");
    }

    void aGuardInGoldrunnerCrossesAGapOnlyByABar() {
        Teacher teacher(taughtStarter("goldrunner"));
        teacher.board({"X@     X", "X#  ##HX", "X     HX", "X E   HX", "XXXXXXX$"});
        teacher.play(400);
        QCOMPARE(teacher.reply()["outcome"], "playing");
        teacher.board({"X@--   X", "X#  ##HX", "X     HX", "X E   HX", "XXXXXXX$"});
        teacher.play(400);
        QCOMPARE(teacher.reply()["outcome"], "lost");
    }
};

UNDERSTUDY_SUITE(BehaviourTest)

} // namespace understudy

#include "behaviour_test.moc"
