#include "tests/learning/scenes.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

Json thingAt(Cell cell) { return {{"at", {cell.x, cell.y}}}; }

void dragFrom(Teacher& teacher, Cell from, Cell to) {
    teacher.send("drag", {{"object", thingAt(from)}, {"path", {{from.x, from.y}, {to.x, to.y}}}});
}

} // namespace

class CompoundActionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowOfTwoTeachesPushingARowOfAnyLength() {
        Teacher teacher = scenes::walker({"@xx "});
        teacher.nudge("Right");
        dragFrom(teacher, {2, 0}, {3, 0});
        dragFrom(teacher, {1, 0}, {2, 0});
        teacher.done();
        teacher.board({" ", "x", "x", "x", "@"});
        teacher.tap("Up");
        QCOMPARE(teacher.picture(), "x|x|x|@| ");
    }

    void whatWalksEveryWayShootsTheWayThatItFaces() {
        Teacher teacher = scenes::walker({"@    "});
        teacher.tap("Right");
        teacher.nudge("Space");
        teacher.send("spawn", {{"kind", "ball"}, {"at", {2, 0}}});
        teacher.drag("ball", {{2, 0}});
        teacher.keepGoing();
        teacher.board({" ", " ", " ", " ", " ", "@"});
        teacher.tap("Up");
        teacher.tap("Space");
        QCOMPARE(teacher.picture(), " |o| | |@| ");
    }

    void twoThatAreDraggedPastEachOtherSwap() {
        Teacher teacher = scenes::walker({"@x "});
        teacher.nudge("Right");
        teacher.drag("crate", {{-1, 0}});
        teacher.drag("hero", {{1, 0}});
        teacher.done();
        teacher.board({"x", "@"});
        teacher.tap("Up");
        QCOMPARE(teacher.picture(), "@|x");
    }

    void oneTripThroughATeleporterWorksBothWaysOnAnyBoard() {
        Teacher teacher = scenes::walker({"@_    _"});
        teacher.nudge("Right");
        teacher.put("hero", {6, 0});
        teacher.done();
        teacher.board({"_   ", "  @_"});
        teacher.tap("Right");
        QCOMPARE(teacher.object("hero").cell(), Cell{});
    }

    void whatIsAttachedOnTopIsCarried() {
        Teacher teacher = scenes::walker({"o     ", "@     "});
        teacher.nudge("Up");
        teacher.send("attach", {{"object", Teacher::one("ball")}, {"to", Teacher::one("hero")}});
        teacher.done();
        teacher.play(10);
        teacher.tap("Right");
        teacher.tap("Down");
        QCOMPARE(teacher.object("ball").cell(), (Cell{1, 1}));
    }

    void whatIsAttachedBehindTrailsAndTheTrailGrows() {
        Teacher teacher = scenes::walker({"@.    ."});
        teacher.nudge("Right");
        teacher.remove("dot");
        teacher.send("spawn", {{"kind", "ball"}, {"at", {0, 0}}});
        teacher.send("attach", {{"object", Teacher::one("ball")}, {"to", Teacher::one("hero")}});
        teacher.done();
        QVERIFY(teacher.newestRule().find("appears behind the hero") != std::string::npos);
        teacher.board({".    ", "  ..@"});
        for (const std::string key : {"Left", "Left", "Left", "Up"})
            teacher.tap(key);
        QCOMPARE(teacher.picture(), ".@   | oo  ");
    }

    void aChangeWithTheChipIsForAllOfWhatItWas() {
        Teacher teacher = scenes::walker({"@_ rur"});
        teacher.nudge("Right");
        teacher.send("become", {{"object", thingAt({3, 0})}, {"kind", "crate"}});
        teacher.send("all", {{"object", thingAt({3, 0})}});
        teacher.done();
        QCOMPARE(teacher.picture(), " @ xxx");
    }

    void aFleetDropsAndTurnsTogether() {
        Teacher teacher(toyGame({"g g ", "    ", "    "}));
        teacher.start("ghost", {1, 0});
        QCOMPARE(teacher.playToQuestion(), "edge ghost");
        teacher.send("all", {{"object", Teacher::one("ghost")}});
        teacher.drag("ghost", {{0, 1}, {-2, 1}});
        teacher.keepGoing();
        teacher.play(10);
        QCOMPARE(teacher.picture(), "    |g g |    ");
        teacher.play(20);
        QCOMPARE(teacher.picture(), "    |    | g g");
    }

    void aTurnIsAQuarterFromWhereverItFaces() {
        Teacher teacher = scenes::walker({"@ ", "  "});
        teacher.tap("Right");
        teacher.nudge("Space");
        teacher.send("turn", {{"object", Teacher::one("hero")}, {"facing", "down"}});
        teacher.done();
        teacher.play(1);
        teacher.tap("Space");
        QCOMPARE(teacher.object("hero").facing, (Cell{-1, 0}));
    }

    void fasterChangesThePaceByWhatWasClicked() {
        Teacher teacher(toyGame({"o." + std::string(30, ' ')}));
        teacher.start("ball", {1, 0});
        teacher.send("pace", {{"object", Teacher::one("ball")}, {"percent", 100}});
        teacher.done();
        teacher.play(100);
        QCOMPARE(teacher.object("ball").cell().x, 21);
    }

    void theDiceKeepToTheirRow() {
        Teacher teacher = scenes::walker({"  #  ", "@    "});
        teacher.nudge("Space");
        teacher.send("spawn", {{"kind", "crate"}, {"at", {0, 0}}});
        teacher.send("dice", {{"object", Teacher::one("crate")}, {"how", "row"}});
        teacher.done();
        teacher.done();
        teacher.play(1);
        for (int tap = 0; tap < 6; ++tap)
            teacher.tap("Space");
        QCOMPARE(teacher.picture(), "xx#xx|@    ");
    }
};

UNDERSTUDY_SUITE(CompoundActionsTest)

} // namespace understudy

#include "compound_actions_test.moc"
