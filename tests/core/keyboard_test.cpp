#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

std::string stepKeys() {
    return ruleList({onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right")});
}

std::string whileHeldKeys() {
    return ruleList({onKey("Left", "hero", "go", "left"), onKey("Right", "hero", "go", "right"),
                     onKey("Space", "hero", "step", "up"),
                     when("release", "hero", "", R"({"do": "stop", "who": {"all": "hero"}})")});
}

std::string mazeKeys() {
    return ruleList({startsGoing("hero", "right"), onKey("Up", "hero", "go", "up"),
                     when("blocked", "hero", "wall", R"({"do": "carry-on", "who": "mover"})")});
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShortestTapMovesOneCell() {
        for (const std::string& rules : {stepKeys(), whileHeldKeys()}) {
            Table table({"@   "}, rules);
            table.press(Key::Right);
            table.release(Key::Right);
            QCOMPARE(table.play(1), " @  ");
            QCOMPARE(table.play(60), " @  ");
        }
    }

    void aHeldKeyStepsAgainAtTheKindsSpeed() {
        Table table({"@     "}, stepKeys());
        table.press(Key::Right);
        QCOMPARE(table.play(20), "  @   ");
        QCOMPARE(table.play(1), "   @  ");
        table.release(Key::Right);
        QCOMPARE(table.play(60), "   @  ");
        QCOMPARE(table.happened(Cause::Press), 1);
    }

    void aPressDuringAHopIsTakenWhenItEnds() {
        Table table({"@   "}, stepKeys());
        for (int taps = 0; taps < 2; ++taps) {
            table.press(Key::Right);
            table.release(Key::Right);
            table.play(2);
        }
        QCOMPARE(table.play(6), " @  ");
        QCOMPARE(table.play(1), "  @ ");
    }

    void lettingGoOfOneDirectionLeavesTheOtherAtWork() {
        for (const std::string& rules : {stepKeys(), whileHeldKeys()})
            for (const Key released : {Key::Left, Key::Right}) {
                Table table({"     @     "}, rules);
                table.press(Key::Left);
                table.play(10);
                table.press(Key::Right);
                QCOMPARE(table.play(10), "     @     ");
                table.release(released);
                QCOMPARE(table.play(20), released == Key::Left ? "       @   " : "   @       ");
            }
    }

    void lettingGoOfBothInOneTickStops() {
        Table table({"  @  "}, whileHeldKeys());
        table.press(Key::Left);
        table.press(Key::Right);
        table.play(1);
        table.release(Key::Right);
        table.release(Key::Left);
        QCOMPARE(table.play(40), "   @ ");
    }

    void lettingGoOfAJumpDoesNotStopAWalk() {
        Table table({"     ", "@    "}, whileHeldKeys());
        table.press(Key::Right);
        table.press(Key::Space);
        table.play(2);
        table.release(Key::Space);
        QCOMPARE(table.play(19), "  @  |     ");
        QCOMPARE(table.happened(Cause::Release), 0);
    }

    void aTurnPressedEarlyIsTakenAtTheNextOpening() {
        Table table({"#### #", "@     "}, mazeKeys());
        table.play(1);
        table.press(Key::Up);
        table.release(Key::Up);
        QCOMPARE(table.play(45), "####@#|      ");
    }

    void aWishIsDroppedAtADeadEnd() {
        Table table({"####", "@  #"}, mazeKeys());
        table.play(1);
        table.press(Key::Up);
        QCOMPARE(table.play(60), "####|  @#");
        QVERIFY(table.the("hero").drive.isIdle());
    }

    void onlyAKeyThatSetsSomethingGoingAsksAboutItsRelease() {
        for (const std::string verb : {"step", "go"}) {
            Table table({"@    "}, ruleList({onKey("Right", "hero", verb, "right")}));
            table.press(Key::Right);
            table.play(1);
            table.release(Key::Right);
            QCOMPARE(table.ask().question.has_value(), verb == "go");
        }
    }
};

UNDERSTUDY_SUITE(KeyboardTest)

} // namespace understudy

#include "keyboard_test.moc"
