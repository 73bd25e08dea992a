#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

/// The ball has set off and met the first thing in its way.
Teacher ballMeeting(const Rows& rows, Cell heading, std::string_view patch = "{}") {
    Teacher teacher(toyGame(rows, "[]", patch), 0.25);
    teacher.start("ball", heading);
    teacher.playToQuestion();
    return teacher;
}

} // namespace

class ActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneBounceHoldsForEveryWallFromEverySide() {
        for (const bool repeat : {false, true}) {
            Teacher teacher = ballMeeting({"#######", "#     #", "#o    #", "#     #", "#######"}, {1, -1});
            teacher.drag("ball", {{1, 1}});
            teacher.send("done", {{"repeat", repeat}});
            QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it bounces off.");
            teacher.play(2000);
            QVERIFY(teacher.reply()["events"].size() > 100);
        }
    }

    void aRoughDragAwayFromAWallIsStillABounce() {
        Teacher teacher = ballMeeting({"#####", "     ", "o    ", "     "}, {1, -1});
        teacher.drag("ball", {{0, 2}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it bounces off.");
    }

    void goingBackTheWayItCameIsReversing() {
        Teacher teacher = ballMeeting({"#####", "     ", "o    "}, {1, -1});
        teacher.drag("ball", {{-1, 1}});
        teacher.keepGoing();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it turns round.");
    }

    void oneTurnWalksRoundARoom() {
        Teacher teacher = ballMeeting({"#####", "#o  #", "#   #", "#####"}, {1, 0});
        teacher.drag("ball", {{0, 1}});
        teacher.keepGoing();
        teacher.play(44);
        QCOMPARE(teacher.picture(), "#####|# o #|#   #|#####");
    }

    void aDragThatStaysInItsCellStops() {
        Teacher teacher = ballMeeting({"o . "}, {1, 0});
        teacher.drag("ball", {});
        teacher.done();
        teacher.play(60);
        QCOMPARE(teacher.picture(), "  o ");
    }

    void doneWithNoGestureLeavesTheHeading() {
        Teacher teacher = ballMeeting({"o . "}, {1, 0});
        teacher.done();
        teacher.play(10);
        QCOMPARE(teacher.picture(), "  .o");
    }

    void draggingOnIntoAWallPassesThroughFromAnySide() {
        Teacher teacher = ballMeeting({"o #  "}, {1, 0});
        teacher.drag("ball", {{2, 0}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it passes through.");
        teacher.play(20);
        QCOMPARE(teacher.picture(), "  # o");
    }

    void draggingOffTheBoardLeavesIt() {
        Teacher teacher = ballMeeting({"o ", "o "}, {1, 0});
        teacher.drag("ball", {{1, 0}});
        teacher.done();
        QCOMPARE(teacher.asked(), "gone ball");
    }

    void draggingBothIsAPushAndNeverAPass() {
        Teacher teacher = ballMeeting({"o x #"}, {1, 0});
        teacher.drag("crate", {{1, 0}});
        teacher.drag("ball", {{1, 0}});
        teacher.done();
        QCOMPARE(teacher.playToQuestion(), "blocked crate wall");
        teacher.done();
        teacher.play(60);
        QCOMPARE(teacher.picture(), "  ox#");
    }

    void oneWrapHoldsForEveryEdge() {
        Teacher teacher = ballMeeting({"   ", "   ", "o  ", "   "}, {1, -1});
        QCOMPARE(teacher.asked(), "edge ball");
        teacher.put("ball", {0, 3});
        teacher.done();
        teacher.play(90);
        QCOMPARE(teacher.picture(), "   |   |o  |   ");
    }

    void goingHomeRestoresTheStartingBehaviour() {
        Teacher teacher = ballMeeting({"_o #"}, {1, 0});
        teacher.drag("ball", {{-1, 0}});
        teacher.done();
        QCOMPARE(teacher.playToQuestion(), "touch ball pit");
        teacher.put("ball", {1, 0});
        teacher.done();
        QCOMPARE(teacher.object("ball").drive.heading, (Cell{1, 0}));
        teacher.board({"_  o #"});
        teacher.play(42);
        QCOMPARE(teacher.picture(), "_  o #");
    }

    void aNewServeIsPutInItsPlaceAndSentItsWay() {
        Teacher teacher = ballMeeting({"o  _", "    ", "    "}, {1, 0});
        teacher.put("ball", {2, 2});
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        QCOMPARE(teacher.newestRule(),
                 "When the ball touches the pit, it is put at column 3, row 3 and keeps going left.");
    }

    void puttingItOnAThingFollowsThatThing() {
        Teacher teacher = ballMeeting({"o _  .  "}, {1, 0});
        teacher.put("ball", {5, 0});
        teacher.done();
        teacher.board({"o_ . "});
        teacher.play(11);
        QCOMPARE(teacher.picture(), " _ .o");
    }

    void whatIsAddedAppearsWhereTheOtherWas() {
        Teacher teacher = ballMeeting({"o b b"}, {1, 0});
        teacher.remove("brick");
        teacher.send("spawn", {{"kind", "water"}, {"at", {2, 0}}});
        teacher.done();
        QCOMPARE(teacher.asked(), "start");
        teacher.done();
        teacher.board({"ob  b b"});
        teacher.play(41);
        QCOMPARE(teacher.picture(), " ~  ~ob");
    }

    void whatIsAddedCanBeSentOff() {
        Teacher teacher(toyGame({"    ", "    ", "    ", "@   "}));
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.press("Space");
        teacher.playToQuestion();
        teacher.send("spawn", {{"kind", "ball"}, {"at", {1, 2}}});
        teacher.drag("ball", {{0, -1}});
        teacher.keepGoing();
        teacher.board({"    ", "    ", "    ", "   @"});
        teacher.tap("Space");
        QCOMPARE(teacher.picture(), "   o|    |    |   @");
    }

    void aThingChangesAndChangesBack() {
        Teacher teacher = ballMeeting({"o . _ "}, {1, 0});
        teacher.send("become", {{"object", Teacher::one("ball")}, {"kind", "ghost"}});
        teacher.done();
        QCOMPARE(teacher.playToQuestion(), "touch ghost pit");
        teacher.send("become", {{"object", Teacher::one("ghost")}, {"kind", "ball"}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ghost touches the pit, it changes back to what it was.");
        QCOMPARE(teacher.picture(), "  . o ");
    }

    void countsAreAddedAndSet() {
        Teacher teacher = ballMeeting({"o ...  "}, {1, 0});
        teacher.send("count", {{"counter", "score"}, {"by", 5}});
        teacher.send("count", {{"counter", "fuel"}, {"to", 9}, {"start", 2}});
        teacher.done();
        teacher.play(20);
        QCOMPARE(teacher.count("score"), 15);
        QCOMPARE(teacher.count("fuel"), 9);
        teacher.send("restart");
        QCOMPARE(teacher.count("fuel"), 2);
    }

    void anObjectsOwnCounterRunsOut() {
        Teacher teacher = ballMeeting({"bo b"}, {1, 0}, R"({"counters": {"hits": 2}})");
        teacher.drag("ball", {{-1, 0}});
        teacher.send("count", {{"counter", "hits"}, {"by", -1}, {"object", Teacher::one("brick")}});
        teacher.keepGoing();
        QCOMPARE(teacher.playToQuestion(), "counter brick");
        teacher.remove("brick");
        teacher.done();
        QCOMPARE(teacher.picture(), "b o ");
        QCOMPARE(teacher.count("hits"), 2);
    }

    void winAndLoseEndTheLevel() {
        for (const std::string ending : {"win", "lose"}) {
            Teacher teacher = ballMeeting({"o ."}, {1, 0});
            teacher.send(ending);
            teacher.done();
            QCOMPARE(teacher.reply()["outcome"], ending == "win" ? "won" : "lost");
        }
    }

    void aDragThatMatchesNothingSimpleIsLearnedAsThatPath() {
        Teacher teacher(toyGame({"     ", "     ", "@    "}), 0.2);
        teacher.start();
        teacher.press("Space");
        teacher.playToQuestion();
        teacher.drag("hero", {{2, 0}, {2, -1}});
        teacher.done();
        teacher.release("Space");
        teacher.play(40);
        teacher.tap("Space", 40);
        QCOMPARE(teacher.picture(), "    @|     |     ");
    }

    void aLoopThatCutsCornersPatrolsRoundTheBlock() {
        Teacher teacher(toyGame({"g   ", " ## ", " ## ", "    "}));
        teacher.playToQuestion();
        teacher.drag("ghost", {{2, 0}, {3, 1}, {3, 3}, {0, 3}, {0, 0}});
        teacher.keepGoing();
        teacher.play(240);
        QCOMPARE(teacher.picture(), " g  | ## | ## |    ");
    }

    void severalObjectsTakePartInOneRule() {
        Teacher teacher = ballMeeting({"o .  ", "     ", "     ", "x x b"}, {1, 0});
        teacher.remove("dot");
        teacher.remove("crate");
        teacher.drag("brick", {{0, -1}});
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        teacher.board({"o.. ", "   b", "  xx"}, false);
        teacher.play(1);
        QCOMPARE(teacher.picture(), " o.b|    |    ");
    }

    void aThingNextToTheMoverIsItsNeighbour() {
        Teacher teacher = ballMeeting({"o . .", "  b b", "b    "}, {1, 0});
        teacher.send("delete", {{"object", {{"at", {2, 1}}}}});
        teacher.done();
        teacher.play(20);
        QCOMPARE(teacher.picture(), "  . o|     |b    ");
    }
};

UNDERSTUDY_SUITE(ActionsTest)

} // namespace understudy

#include "actions_test.moc"
