#include "core/format/game_text.h"
#include "tests/learning/scenes.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// A click on the first of three dots did nothing, and a click on the second has been shown to delete it.
Teacher twoSortsOfDot() {
    Teacher teacher(toyGame({" . . . "}));
    teacher.start();
    teacher.send("click", {{"at", {1, 0}}});
    teacher.playToQuestion();
    teacher.done();
    teacher.send("click", {{"at", {3, 0}}});
    teacher.play(1);
    teacher.rewindTo("click");
    teacher.remove("dot");
    teacher.done();
    return teacher;
}

void clickEveryCell(Teacher& teacher) {
    for (int x = 0; x < teacher.session().world().area().size.width; ++x)
        teacher.send("click", {{"at", {x, 0}}});
    teacher.play(1);
}

} // namespace

/// Splitting a kind, and copying one's rules to another.
class KindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anObjectThatWasShownDifferentlyCanBecomeAKindOfItsOwn() {
        Teacher teacher = twoSortsOfDot();
        QCOMPARE(teacher.latestCard()["split"], "Make this dot a kind of its own");
        teacher.send("split");
        QCOMPARE(teacher.reply()["news"], "That dot is now a kind of its own: the dot 2.");
        QCOMPARE(teacher.reply()["tick"], 0);
        QCOMPARE(teacher.picture(), " . d . ");
        QCOMPARE(teacher.latestCard()["text"], "When you click the dot 2, it disappears.");
        clickEveryCell(teacher);
        QCOMPARE(teacher.picture(), " .   . ");
    }

    void aSplitIsSavedAndUndone() {
        Teacher teacher = twoSortsOfDot();
        const Game before = teacher.session().game();
        const World playing = teacher.session().world();
        teacher.send("split");
        QVERIFY(must(readGame(writeGame(teacher.session().game()))) == teacher.session().game());
        teacher.send("undo");
        QVERIFY(teacher.session().game() == before);
        QVERIFY(teacher.session().world() == playing);
    }

    void twoOfAKindSentDifferentWaysAreSplitAndKeepTheirOtherRules() {
        Teacher teacher(toyGame({"# o  #", "#  o #"}));
        teacher.playToQuestion();
        teacher.send("drag", {{"object", {{"at", {2, 0}}}}, {"path", {{2, 0}, {3, 0}}}});
        teacher.send("drag", {{"object", {{"at", {3, 1}}}}, {"path", {{3, 1}, {2, 1}}}});
        teacher.keepGoing();
        const Json start = teacher.latestCard()["id"];
        teacher.playToQuestion();
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        teacher.send("split", {{"rule", start}});
        teacher.play(11);
        QCOMPARE(teacher.picture(), "#   o#|#2   #");
        teacher.play(11);
        QCOMPARE(teacher.picture(), "#  o #|# 2  #");
    }

    void oneOfAKindSentAnotherWayLaterIsSplitToo() {
        Teacher teacher(toyGame({"  o   ", "   o  "}));
        teacher.start("ball", {1, 0});
        teacher.rewindTo("start");
        teacher.send("drag", {{"object", {{"at", {3, 1}}}}, {"path", {{3, 1}, {2, 1}}}});
        teacher.keepGoing();
        teacher.send("split");
        QCOMPARE(teacher.latestCard()["text"], "When the ball 2 starts, it keeps going left.");
        teacher.play(11);
        QCOMPARE(teacher.picture(), "    o | 2    ");
    }

    void aCounterIsABetterReasonThanWhichObjectItWas() {
        QVERIFY(scenes::unlockedDoor().latestCard()["split"].is_null());
    }

    void copiedRulesMakeAnotherKindPlayTheSame() {
        Teacher teacher = scenes::rally();
        teacher.send("copy-rules", {{"from", "ball"}, {"to", "ghost"}});
        QCOMPARE(teacher.reply()["news"], "The ghost now has 2 of the ball's rules.");
        teacher.board({"#o   #", "#g   #"});
        teacher.play(45);
        QCOMPARE(teacher.picture(), "# o  #|# g  #");
        QCOMPARE(teacher.count("score"), 2);
    }

    void aCopyHasExamplesOfItsOwn() {
        Teacher teacher = scenes::rally();
        const Rule original = teacher.session().game().rules.back();
        teacher.send("copy-rules", {{"from", "ball"}, {"to", "ghost"}});
        teacher.send("show-again");
        QCOMPARE(teacher.asked(), "blocked ghost wall");
        teacher.remove("ghost");
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ghost runs into the wall, it disappears.");
        QVERIFY(*teacher.session().game().rule(original.id) == original);
        QVERIFY(must(readGame(writeGame(teacher.session().game()))) == teacher.session().game());
    }

    void copyingAnswersTheOpenQuestion() {
        Teacher teacher = scenes::rally();
        teacher.board({"bo   b"});
        teacher.start();
        QCOMPARE(teacher.playToQuestion(), "blocked ball brick");
        teacher.send("copy-rules", {{"from", "wall"}, {"to", "brick"}});
        QCOMPARE(teacher.asked(), "");
        QCOMPARE(teacher.count("score"), 1);
        teacher.send("undo");
        QCOMPARE(teacher.asked(), "blocked ball brick");
    }

    void aCopyWhoseExampleCannotBeShownWithTheOtherKindCanStillBeCorrected() {
        Teacher teacher(toyGame({".   ", "=== "}));
        teacher.start();
        teacher.send("imagine", {{"when", {{"trigger", "click"}, {"subject", "dot"}}}});
        teacher.send("spawn", {{"kind", "dot"}, {"at", {3, 0}}});
        teacher.done();
        teacher.send("copy-rules", {{"from", "dot"}, {"to", "paddle"}});
        teacher.send("imagine", {{"when", {{"trigger", "click"}, {"subject", "paddle"}}}});
        teacher.remove("paddle");
        teacher.done();
        QCOMPARE(teacher.latestCard()["text"], "When you click the paddle, it disappears.");
    }

    void aKindsOwnRuleIsCopiedInPlaceOfItsFamilys() {
        Teacher teacher(
            toyGame({"r#"}, ruleList({when("blocked", R"({"family": "tile"})", "wall", scoring(1)),
                                      when("blocked", "red", "wall", scoring(2))})));
        teacher.send("copy-rules", {{"from", "red"}, {"to", "ball"}});
        QCOMPARE(teacher.reply()["learned"].size(), 1U);
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, 2 is added to score.");
    }

    void keysAreNotCopied() {
        Teacher teacher = scenes::unlockedDoor();
        teacher.send("copy-rules", {{"from", "hero"}, {"to", "ghost"}});
        teacher.board({"@ ", "g "});
        teacher.tap("Right");
        QCOMPARE(teacher.picture(), " @|g ");
    }
};

UNDERSTUDY_SUITE(KindsTest)

} // namespace understudy

#include "kinds_test.moc"
