#include "core/engine/shapes.h"
#include "core/format/game_text.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/advice.h"
#include "learning/teaching/cards/dials.h"
#include "learning/teaching/cards/doubts.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

/// The ball is free, the crate and the hero are physical, and the ghost is on the grid.
Game mixedMotionGame(const std::string& rules = "[]") {
    return toyGame({" x      ", " o  g  @", "        ", "        ", "###  ###"}, rules,
                   R"({"ball": {"motion": "free"}, "crate": {"motion": "physical"},
                       "hero": {"motion": "physical", "size": [0.6, 1]}})");
}

std::string onSpace(const std::string& action) {
    return upon(R"({"trigger": "press", "key": "Space"})", action);
}

std::string layingBricks() {
    return upon(R"({"trigger": "stroke"})", R"({"do": "lay", "kind": "brick", "ink": 20})");
}

std::vector<std::string> prospectWords(const Game& game, Lack lack) {
    const Session session(game);
    std::vector<std::string> words;
    std::ranges::transform(prospects(session.rules(), session.world(), lack), std::back_inserter(words),
                           [](const Prospect& prospect) { return prospect.words.text(); });
    return words;
}

} // namespace

class MotionCardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDialChangesJustItsNumber_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("label");
        QTest::addColumn<double>("was");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("words");
        const auto row = [](const std::string& rule, const char* label, double was, double value,
                            const char* words) {
            QTest::newRow(words) << QString::fromStdString(rule) << label << was << value << words;
        };
        const std::string jump =
            onSpace(R"({"do": "jump", "who": {"all": "hero"}, "height": 3, "from": "ground"})");
        row(jump, "cells high", 3, 4.5, "4.5 cells high from the ground.");
        row(jump, "where it can jump", 0, 2, "3 cells high, even in mid-air");
        row(onSpace(
                R"({"do": "leap", "who": {"all": "crate"}, "height": 2, "way": "left", "speed": 5, "from": "ground"})"),
            "cells a second, sideways", 5, 7.5, "left at 7.5 cells a second, 2 cells high");
        row(onSpace(R"({"do": "spin", "who": {"all": "ball"}, "rate": -180})"), "degrees a second", 180, 90,
            "left by 90");
        row(when("start", "ball", "", R"({"do": "follow", "who": "mover", "axes": "both"})"),
            "how it follows", 0, 1, "from side to side");
        row(layingBricks(), "cells of ink", 20, 35, "35 cells");
        row(startsGoing("ball", "up-right"), "direction, in degrees from up", 45, 60, "right and 30");
        row(startsGoing("ball", "down-left"), "direction, in degrees from up", -135, -90,
            "keeps going left.");
        row(startsGoing("ball", "onward"), "degrees to the right", 0, -20, "veering left by 20");
    }

    void aDialChangesJustItsNumber() {
        QFETCH(const QString, rule);
        QFETCH(const QString, label);
        QFETCH(const double, was);
        QFETCH(const double, value);
        QFETCH(const QString, words);
        Teacher teacher(mixedMotionGame(ruleList({rule.toStdString()})));
        const Game& game = teacher.session().game();
        std::vector<Dial> dials = dialsOf(game.rules.front(), game);
        const auto dial =
            std::ranges::find(dials, label.toStdString(), [](const Dial& each) { return each.label.text(); });
        QVERIFY(dial != dials.end());
        QCOMPARE(dial->value, was);
        const auto tune = [&](double to) {
            return Json{{"do", "tune"}, {"rule", 1}, {"dial", dial - dials.begin()}, {"value", to}}.dump();
        };
        QVERIFY(teacher.refusalOf(tune(dial->most + 1)).starts_with("That must be"));
        QVERIFY(teacher.attempt(tune(value))["ok"] == true);

        const Game& tuned = teacher.session().game();
        dial->value = value;
        QVERIFY(dialsOf(tuned.rules.front(), tuned) == dials);
        const QString text = QString::fromStdString(teacher.newestRule());
        QVERIFY2(text.contains(words), qPrintable(text));
        QVERIFY(must(readGame(writeGame(tuned))).rules == tuned.rules);
    }

    void aTunedHeightSurvivesBeingShownADoubleJump() {
        Teacher teacher(toyGame({"   ", "   ", "   ", "   ", "   ", "   ", "   ", "   ", " @ ", "###"}, "[]",
                                R"({"hero": {"motion": "physical"}})"));
        const auto dragUp = [&] {
            const Spot at = spotOf(teacher.object("hero").position);
            teacher.send("drag",
                         {{"object", Teacher::one("hero")}, {"path", {{at.x, at.y}, {at.x, at.y - 3}}}});
            teacher.done();
        };
        teacher.start();
        teacher.play(10);
        QCOMPARE(teacher.nudge("Space"), "press");
        dragUp();
        teacher.play(90);
        teacher.send("tune", {{"dial", 0}, {"value", 5}});
        teacher.tap("Space", 5);
        teacher.tap("Space", 1);
        teacher.rewindTo("press");
        dragUp();
        QCOMPARE(
            teacher.newestRule(),
            "When you press Space, the hero jumps 5 cells high from the ground, and once more in the air.");
    }

    void aHeldKeyIsNotDoubtedForAFewSteps() {
        Teacher teacher(
            toyGame({"        @   ", "############"}, "[]", R"({"hero": {"motion": "physical"}})"));
        teacher.start();
        teacher.play(10);
        teacher.teachKey("Left", "hero", {-2, 0});
        teacher.press("Left");
        const Report report = must(teacher.session().apply(command::Play{30}));
        QVERIFY(!report.witnessed.empty());
        QVERIFY(Doubter().watch(report.witnessed, teacher.session().rules()).empty());
        QVERIFY(teacher.object("hero").cell().x < 7);
    }

    void whatHopsOrWalksHasNoAngleToChange() {
        for (const char* kind : {"ghost", "crate"}) {
            const Game game = mixedMotionGame(ruleList({startsGoing(kind, "left")}));
            QCOMPARE(dialsOf(game.rules.front(), game).size(), 1U);
        }
    }

    void anImaginedRestIsOnTheFloor() {
        Teacher teacher(mixedMotionGame());
        teacher.send("imagine", {{"when", {{"trigger", "rest"}, {"subject", "crate"}}}});
        QVERIFY(std::abs(realOf(teacher.object("crate").position.y) - 3) < 0.1);
        teacher.send("lose");
        teacher.done();
        QVERIFY(teacher.newestRule().starts_with("When the crate comes to rest"));
        QVERIFY(teacher.refusalOf(R"({"do": "imagine", "when": {"trigger": "rest", "subject": "ball"}})")
                    .starts_with("Only a physical thing comes to rest."));
    }

    void anImaginedLineLiesWhereThereIsRoom() {
        Teacher teacher(mixedMotionGame());
        teacher.send("imagine", {{"when", {{"trigger", "stroke"}}}});
        const Line line = *teacher.session().question()->about.event.line;
        QVERIFY(allOf(line, [](Point point) { return point.y > fixedOf(2) && point.y < fixedOf(4); }));
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "When you draw a line, 1 is added to score.");
    }

    void anImaginedFallIsDownAPitAndTheOtherEdgesAreAtTheSides() {
        Teacher teacher(mixedMotionGame());
        teacher.send("imagine", {{"when", {{"trigger", "edge"}, {"subject", "hero"}, {"falls", true}}}});
        QCOMPARE(teacher.object("hero").cell(), (Cell{4, 4}));
        teacher.send("lose");
        teacher.done();
        QVERIFY(teacher.newestRule().starts_with("When the hero falls off the board"));
        teacher.send("imagine", {{"when", {{"trigger", "edge"}, {"subject", "crate"}}}});
        QCOMPARE(teacher.session().question()->about.event.direction, (Cell{-1, 0}));
        QVERIFY(teacher
                    .refusalOf(
                        R"({"do": "imagine", "when": {"trigger": "edge", "subject": "ball", "falls": true}})")
                    .starts_with("Only a physical thing"));
    }

    void anImaginedCollisionOffTheGridIsExact() {
        Teacher teacher(mixedMotionGame());
        teacher.send("imagine",
                     {{"when", {{"trigger", "blocked"}, {"subject", "hero"}, {"other", "crate"}}}});
        const Question& question = *teacher.session().question();
        const Event& event = question.about.event;
        const Gap gap = gapOf(hullOf(event.mover, question.rules), hullOf(event.other, question.rules));
        QVERIFY(std::abs(gap.width) <= 2 * skin);
        QVERIFY(event.normal == gap.normal && event.course == gap.normal);
    }

    void linesAndThePointerCountAsControls() {
        const auto lacksKeys = [](const std::string& rule) {
            return contains(lacksOf(Rulebook(mixedMotionGame(ruleList({rule})))), Lack::Keys);
        };
        QVERIFY(lacksKeys(startsGoing("ball", "left")));
        QVERIFY(lacksKeys(upon(R"({"trigger": "stroke"})", "")));
        QVERIFY(!lacksKeys(layingBricks()));
        QVERIFY(
            !lacksKeys(when("start", "ghost", "", R"({"do": "follow", "who": "mover", "axes": "both"})")));
        QVERIFY(!lacksKeys(onSpace(R"({"do": "thrust", "who": {"all": "ball"}})")));
    }

    void whatFallsNeedsNoRuleToMove() {
        QVERIFY(!contains(lacksOf(Rulebook(mixedMotionGame())), Lack::Movement));
    }

    void theWaysToLoseSuitWhatIsPlayedWith() {
        const std::string walking = onSpace(R"({"do": "steer", "who": {"all": "hero"}, "way": "left"})");
        QCOMPARE(prospectWords(mixedMotionGame(ruleList({walking})), Lack::WayToLose),
                 std::vector<std::string>{"When the hero falls off the board"});
        QCOMPARE(prospectWords(mixedMotionGame(ruleList({layingBricks()})), Lack::WayToLose).at(0),
                 "When the crate comes to rest");
    }
};

UNDERSTUDY_SUITE(MotionCardsTest)

} // namespace understudy

#include "motion_cards_test.moc"
