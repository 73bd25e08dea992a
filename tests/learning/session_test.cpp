#include "learning/teaching/advice/advice.h"
#include "learning/teaching/advice/preview.h"
#include "learning/teaching/cards/cards.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

/// The ball has run into a red tile, and the question is open.
Teacher ballAtTile() {
    Teacher teacher(toyGame({"u o r"}));
    teacher.start("ball", {1, 0});
    teacher.playToQuestion();
    return teacher;
}

void showBounce(Teacher& teacher) {
    teacher.drag("ball", {{-1, 0}});
    teacher.keepGoing();
}

void choose(Teacher& teacher, const std::string& words) {
    const Json alternatives = teacher.send("rules")["rules"].back()["alternatives"];
    teacher.send("choose",
                 {{"alternative", std::ranges::find(alternatives, Json(words)) - alternatives.begin()}});
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aContactRuleCoversTheFamily() {
        Teacher teacher = ballAtTile();
        showBounce(teacher);
        teacher.play(300);
        QCOMPARE(cardsOf(teacher.session().rules()).back().covered.size(), 3U);
    }

    void aFamilyIsPicturedByTheOneThatWasShown() {
        Teacher teacher(toyGame({"r o u"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.done();
        const Sentence words = cardsOf(teacher.session().rules()).back().words;
        QVERIFY(words.phrases().at(3) == (Phrase{"tile", teacher.object("blue").kind}));
    }

    void aRuleCanBeNarrowedToOneKindOnItsCard() {
        Teacher teacher = ballAtTile();
        showBounce(teacher);
        choose(teacher, "When the ball runs into the red, it bounces off.");
        QCOMPARE(teacher.playToQuestion(), "blocked ball blue");
    }

    void theWrongDoneIsMendedOnTheCard() {
        Teacher teacher(toyGame({"o     "}));
        teacher.playToQuestion();
        teacher.drag("ball", {{2, 0}});
        teacher.done();
        teacher.send("choose", {{"alternative", 0}});
        QCOMPARE(teacher.newestRule(), "When the ball starts, it keeps going right.");
        teacher.play(31);
        QCOMPARE(teacher.picture(), "    o ");
        choose(teacher, "When the ball starts, it steps 2 cells right.");
    }

    void aBallThatWasOnlySentAFewCellsStillBounces() {
        Teacher teacher(toyGame({"o #"}));
        teacher.playToQuestion();
        teacher.drag("ball", {{2, 0}});
        teacher.done();
        teacher.playToQuestion();
        teacher.drag("ball", {{-1, 0}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the ball runs into the wall, it bounces off.");
    }

    void aCounterThatBeganAtTheWrongValueCanBeMended() {
        Teacher teacher = ballAtTile();
        teacher.send("count", {{"counter", "lives"}, {"by", -1}});
        showBounce(teacher);
        teacher.play(200);
        teacher.send("show-again");
        teacher.send("count", {{"counter", "lives"}, {"by", -1}, {"start", 3}});
        teacher.send("undo");
        QCOMPARE(teacher.session().shownRules().game().counters.back().start, 0);
        teacher.send("redo");
        showBounce(teacher);
        QCOMPARE(teacher.count("lives"), 3);
        QCOMPARE(teacher.playToQuestion(), "counter");
    }

    void aWidenedAnswerCoversWhatElseItMeets() {
        Teacher teacher(toyGame({"#o b"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.drag("ball", {{-1, 0}});
        teacher.send("done", {{"widen", true}});
        QCOMPARE(teacher.playToQuestion(), "");
    }

    void aChosenReadingSurvivesBeingShownAgain() {
        Teacher teacher = ballAtTile();
        showBounce(teacher);
        choose(teacher, "When the ball runs into any tile, it turns round.");
        teacher.play(25);
        const World playing = teacher.session().world();
        teacher.send("show-again");
        QCOMPARE(teacher.asked(), "blocked ball red");
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        showBounce(teacher);
        QCOMPARE(teacher.newestRule(),
                 "When the ball runs into any tile, it turns round and 1 is added to score.");
        QVERIFY(teacher.session().world() == playing);
        QCOMPARE(teacher.session().game().demonstrations.size(), 2U);
    }

    void showingAStartAgainBeginsTheLevelAgain() {
        Teacher teacher = ballAtTile();
        teacher.send("show-again", {{"rule", 3}});
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        QCOMPARE(teacher.playToQuestion(), "blocked ball blue");
    }

    void aForgottenRuleIsAskedAgain() {
        Teacher teacher = ballAtTile();
        showBounce(teacher);
        teacher.send("forget");
        QCOMPARE(teacher.playToQuestion(), "blocked ball blue");
        QCOMPARE(teacher.session().game().demonstrations.size(), 1U);
    }

    void undoTakesBackGesturesAndThenReopensTheLastQuestion() {
        Teacher teacher = ballAtTile();
        teacher.send("count", {{"counter", "lives"}, {"by", -1}, {"start", 3}});
        teacher.send("undo");
        QVERIFY(!teacher.send("state")["counters"].contains("lives"));
        teacher.send("redo");
        QCOMPARE(teacher.count("lives"), 2);
        const std::uint64_t revision = teacher.session().revision();
        showBounce(teacher);
        teacher.play(15);
        const World later = teacher.session().world();
        teacher.send("undo");
        QCOMPARE(teacher.asked(), "blocked ball red");
        QCOMPARE(teacher.session().revision(), revision);
        teacher.send("redo");
        QVERIFY(teacher.session().world() == later);
    }

    void aHalfTaughtGameListsWhatItLacksAndAsksOnRequest() {
        Teacher teacher(toyGame({"o . #"}));
        teacher.start("ball", {1, 0});
        teacher.send("restart", {{"ask", false}});
        const Json untaught = teacher.send("play", {{"ticks", 200}})["untaught"];
        QCOMPARE(teacher.picture(), "  .o#");
        QCOMPARE(untaught.size(), 3U);
        QCOMPARE(untaught[1]["trigger"], "separate");
        QCOMPARE(untaught[1]["asks"], false);

        teacher.send("ask", {{"event", untaught[1]["id"]}});
        teacher.remove("dot");
        teacher.done();
        QCOMPARE(teacher.picture(), "   o#");
        QCOMPARE(teacher.reply()["tick"], 21);
        QCOMPARE(teacher.reply()["events"][0]["trigger"], "separate");
    }

    void aSkippedQuestionWaitsUntilTheNextStart() {
        Teacher teacher = ballAtTile();
        teacher.send("skip");
        teacher.play(100);
        QCOMPARE(teacher.session().untaught().size(), 1U);
        teacher.send("restart");
        QCOMPARE(teacher.playToQuestion(), "blocked ball red");
    }

    void whatIsShownAtTheStartAboutNothingBelongsToTheLevel() {
        Teacher teacher(toyGame({"##"}));
        teacher.playToQuestion();
        teacher.send("count", {{"counter", "score"}, {"by", 5}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When the level starts, 5 is added to score.");
        QCOMPARE(teacher.count("score"), 5);
    }

    void theEndCanBeTaughtWithoutPlayingUpToIt() {
        Teacher teacher = ballAtTile();
        teacher.remove("red");
        showBounce(teacher);
        const Session& session = teacher.session();
        QVERIFY(lacksOf(session.rules()) == (std::vector{Lack::Keys, Lack::WayToWin, Lack::WayToLose}));
        QCOMPARE(prospects(session.rules(), session.world(), Lack::WayToWin).at(0).words.text(),
                 "When no tile is left");
        QCOMPARE(prospects(session.rules(), session.world(), Lack::WayToWin).size(), 1U);
        teacher.send("imagine", {{"gone", {{"family", "tile"}}}});
        teacher.send("accept-guess");
        QCOMPARE(teacher.reply()["outcome"], "playing");
        teacher.play(100);
        QCOMPARE(teacher.reply()["outcome"], "won");
    }

    void eachDoneIsPreviewed() {
        Teacher teacher(toyGame({"o         "}));
        teacher.playToQuestion();
        teacher.drag("ball", {{1, 0}});
        const Question& question = *teacher.session().question();
        QVERIFY(likelyRepeats(question));
        const Preview once = must(preview(question, {question.sketch.gestures(), false}));
        const Preview onAndOn = must(preview(question, {question.sketch.gestures(), true}));
        QCOMPARE(once.effect.text(), "the ball steps right");
        QCOMPARE(once.ghosts.at(0).trail.back(), (Cell{1, 0}));
        QCOMPARE(onAndOn.ghosts.at(0).trail.back(), (Cell{4, 0}));
    }

    void aRunawayIsNamedAndCanBeUndone() {
        Teacher teacher(toyGame({"o  ", "   "}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.send("spawn", {{"kind", "dot"}, {"at", {2, 1}}});
        teacher.done();
        teacher.send("spawn", {{"kind", "dot"}, {"at", {2, 1}}});
        teacher.done();
        QVERIFY(teacher.reply()["runaway"]["text"].get<std::string>().find("When the dot starts") !=
                std::string::npos);
        QCOMPARE(teacher.attempt(R"({"do": "play", "ticks": 1})")["ok"], false);
        teacher.send("undo");
        teacher.done();
        teacher.play(30);
    }
};

UNDERSTUDY_SUITE(SessionTest)

} // namespace understudy

#include "session_test.moc"
