#include "learning/teaching/advice/advice.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

Teacher paddleCourt() {
    Teacher teacher(toyGame({"#      ===      #"}), 0.3);
    teacher.start();
    return teacher;
}

int paddleColumn(const Teacher& teacher) { return teacher.object("paddle").cell().x; }

/// Left and Right set the paddle going, and letting go stops it or does not.
Teacher goingPaddle(bool stopsOnRelease) {
    Teacher teacher = paddleCourt();
    teacher.teachKey("Left", "paddle", {-1, 0}, true);
    if (teacher.playToQuestion(1) == "release paddle" && stopsOnRelease)
        teacher.drag("paddle", {});
    teacher.done();
    teacher.teachKey("Right", "paddle", {1, 0}, true);
    teacher.play(1);
    teacher.send("restart");
    return teacher;
}

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPaddleMovesWhileItsKeyIsHeld() {
        Teacher teacher = goingPaddle(true);
        teacher.press("Right");
        teacher.play(25);
        teacher.release("Right");
        teacher.play(60);
        QCOMPARE(paddleColumn(teacher), 10);
    }

    void aPaddleMovesOnAfterItsKeyIsLetGo() {
        Teacher teacher = goingPaddle(false);
        teacher.tap("Left", 40);
        QCOMPARE(paddleColumn(teacher), 2);
    }

    void aPaddleReversesOnOneKey() {
        Teacher teacher(toyGame({"#      ===      #"}), 0.3);
        teacher.start("paddle", {1, 0});
        teacher.teachKey("Space", "paddle", {-1, 0}, true);
        teacher.play(29);
        QCOMPARE(paddleColumn(teacher), 5);
        teacher.tap("Space", 19);
        QCOMPARE(paddleColumn(teacher), 7);
    }

    void aPaddleStoppedAtAWallStillReverses() {
        Teacher teacher(toyGame({"#  ===  #"}));
        teacher.start("paddle", {1, 0});
        teacher.teachKey("Space", "paddle", {-1, 0}, true);
        QCOMPARE(teacher.playToQuestion(), "blocked paddle wall");
        teacher.drag("paddle", {});
        teacher.done();
        teacher.play(30);
        teacher.tap("Space", 10);
        QCOMPARE(paddleColumn(teacher), 3);
    }

    void theOppositeKeyBringsItsMirrorImage() {
        Teacher teacher = paddleCourt();
        teacher.teachKey("A", "paddle", {-1, 0});
        teacher.play(10);
        teacher.press("D");
        teacher.playToQuestion();
        QCOMPARE(teacher.reply()["question"]["guess"], "When you press D, the paddle steps right.");
        teacher.send("accept-guess");
        QCOMPARE(paddleColumn(teacher), 7);
    }

    void aLongDragForAKeyLeadsToMovingWhileItIsHeld() {
        Teacher teacher = paddleCourt();
        teacher.press("Left");
        teacher.playToQuestion();
        teacher.drag("paddle", {{-3, 0}});
        QVERIFY(likelyRepeats(*teacher.session().question()));
        teacher.keepGoing();
        teacher.release("Left");
        teacher.playToQuestion();
        QCOMPARE(teacher.reply()["question"]["guess"],
                 "When you let go of a key that moves the paddle, the paddle stops.");
    }

    void anArrowDraggedRoughlyItsOwnWayMeansThatWay() {
        Teacher teacher(toyGame({"     ", "     ", "    @"}));
        teacher.start();
        teacher.teachKey("Left", "hero", {-3, -2}, true);
        QCOMPARE(teacher.newestRule(), "When you press Left, the hero keeps going left.");
    }

    void otherLettersAreDirectionsOnceOneIs() {
        Teacher teacher(toyGame({"     ", "  @  ", "     "}));
        teacher.start();
        for (const auto& [key, way] : {std::pair{"J", Cell{-1, 0}}, {"I", {0, -1}}, {"L", {1, 0}}}) {
            teacher.teachKey(key, "hero", way);
            teacher.play(10);
        }
        QCOMPARE(teacher.newestRule(), "When you press L, the hero steps right.");
    }

    void anArrowDraggedAnotherWayTurns() {
        Teacher teacher(toyGame({"     ", "     ", "@    "}));
        teacher.start("hero", {1, 0});
        teacher.teachKey("Left", "hero", {0, -1}, true);
        QCOMPARE(teacher.newestRule(), "When you press Left, the hero turns to its left.");
        teacher.press("Right");
        teacher.playToQuestion();
        QCOMPARE(teacher.reply()["question"]["guess"], "When you press Right, the hero turns to its right.");
    }

    void whatSlidesAlongOneAxisDropsDownAndNotToItsRight() {
        Teacher teacher(toyGame({"# g #", "#   #", "#   #"}));
        teacher.start("ghost", {1, 0});
        teacher.playToQuestion();
        teacher.drag("ghost", {{0, 1}});
        teacher.drag("ghost", {{-1, 0}});
        teacher.keepGoing();
        teacher.play(45);
        QCOMPARE(teacher.picture(), "#   #|#   #|# g #");
    }

    void shownStoppingAtAWallItAlsoTakesEarlyTurns() {
        Teacher teacher(toyGame({"### ##", "@    #"}), 0.3);
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0}, true);
        teacher.playToQuestion();
        teacher.done();
        QCOMPARE(teacher.playToQuestion(), "blocked hero wall");
        teacher.drag("hero", {});
        teacher.done();
        teacher.teachKey("Up", "hero", {0, -1}, true);
        teacher.send("restart");
        teacher.tap("Right", 2);
        teacher.tap("Up", 30);
        QCOMPARE(teacher.picture(), "###@##|     #");
    }
};

UNDERSTUDY_SUITE(SteeringTest)

} // namespace understudy

#include "steering_test.moc"
