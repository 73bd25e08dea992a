#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

std::string everyCratePushed() {
    return ruleList(
        {onKey("Right", "hero", "step", "right"),
         when("blocked", "hero", "crate", R"({"do": "step", "who": "other", "way": "pushed", "cells": 1})"),
         when("covered", "pit", "crate", scoring(1))});
}

std::string dotsLive() {
    return ruleList({uponIf(R"({"trigger": "pattern", "subject": "dot"})",
                            R"({"neighbours": "dot", "counts": [2, 3], "not": true, "who": "mover"})",
                            R"({"do": "delete", "who": "mover"})"),
                     uponIf(R"({"trigger": "pattern", "other": "dot"})",
                            R"({"neighbours": "dot", "counts": [3], "who": "mover"})",
                            R"({"do": "spawn", "kind": "dot", "at": "here"})")});
}

std::string cratesFall() {
    return uponIf(R"({"trigger": "pattern", "subject": "crate"})",
                  R"({"beside": [0, 1], "what": {"anything": true}, "not": true, "who": "mover"})",
                  R"({"do": "step", "who": "mover", "way": "down", "cells": 1})");
}

} // namespace

class SilentTriggersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTimerGoesOffEverySoOftenOrOnce() {
        Table table({"o"},
                    ruleList({upon(R"({"trigger": "timer", "ticks": 30})", scoring(1)),
                              upon(R"({"trigger": "timer", "ticks": 45, "once": true})", scoring(100))}));
        table.play(29);
        QCOMPARE(table.count("score"), 0);
        table.play(1);
        QCOMPARE(table.count("score"), 1);
        table.play(120);
        QCOMPARE(table.count("score"), 105);
    }

    void twoTimersOfOneLengthAreTwoClocks() {
        const std::string trigger = R"({"trigger": "timer", "ticks": 5})";
        Table table({"o"}, ruleList({upon(trigger, scoring(1)), upon(trigger, scoring(10))}));
        table.play(5);
        QCOMPARE(table.count("score"), 11);
    }

    void aThingsOwnTimerCountsFromWhenItBecameWhatItIs() {
        Table table(
            {"bb"},
            ruleList({when("click", "brick", "", R"({"do": "become", "who": "mover", "kind": "pit"})"),
                      upon(R"({"trigger": "timer", "subject": "pit", "ticks": 20, "once": true})",
                           R"({"do": "change-back", "who": "mover"})")}));
        table.click({0, 0});
        table.play(10);
        table.click({1, 0});
        QCOMPARE(table.play(10), "__");
        QCOMPARE(table.play(1), "b_");
        QCOMPARE(table.play(10), "bb");
    }

    void aCounterRuleFiresAsItsNumberIsPassed() {
        Table table({"o"}, ruleList({upon(R"({"trigger": "timer", "ticks": 1})", scoring(2)),
                                     upon(R"({"trigger": "counter", "counter": "score", "reaches": 5})",
                                          R"({"do": "become", "who": {"all": "ball"}, "kind": "dot"})")}));
        QCOMPARE(table.play(2), "o");
        QCOMPARE(table.play(10), ".");
        QCOMPARE(table.happened(Cause::Counter), 1);
    }

    void aCoverIsRaisedOnceEachTimeThatItComesToHold() {
        Table table({"@x_ ", "@ x_"}, everyCratePushed());
        table.tap(Key::Right);
        QCOMPARE(table.count("score"), 0);
        Table both({"@x_ ", "@x_ "}, everyCratePushed());
        QCOMPARE(both.tap(Key::Right), " @x | @x ");
        both.play(30);
        QCOMPARE(both.count("score"), 1);
        both.tap(Key::Right);
        QVERIFY(both.world.covers.empty());
    }

    void withNothingToCoverNothingIsCovered() {
        Table table({"@x  "}, everyCratePushed());
        table.tap(Key::Right);
        QCOMPARE(table.happened(Cause::Covered), 0);
    }

    void aPatternChangesEveryCellAtOnceAtItsKindsSpeed() {
        Table table({"   ", "...", "   "}, dotsLive());
        QCOMPARE(table.play(1), " . | . | . ");
        QCOMPARE(table.play(9), " . | . | . ");
        QCOMPARE(table.play(1), "   |...|   ");
    }

    void aGliderComesBackOneCellFurtherOn() {
        QCOMPARE(Table({" .   ", "  .  ", "...  ", "     ", "     "}, dotsLive()).play(40),
                 "     |  .  |   . | ... |     ");
    }

    void onlyWhatHasFallenRunsIntoWhatIsBelow() {
        const std::string rules = ruleList({cratesFall(), when("blocked", "crate", "wall", scoring(1))});
        Table table({"x ", " x", " #", "# "}, rules);
        QCOMPARE(table.play(100), "  | x|x#|# ");
        QCOMPARE(table.count("score"), 1);
    }

    void aClickGoesToTheTopmostThingAndAsksUnlessThatIsABackdrop() {
        Table table({"*~ "}, ruleList({onKey("Up", "hero", "step", "up")}));
        table.play(1);
        table.click({1, 0});
        table.click({2, 0});
        table.click({-1, 7});
        QVERIFY(!table.ask().question);
        QCOMPARE(table.ask().happenings.size(), 1U);
        table.click({0, 0});
        QCOMPARE(table.ask().question.value().mover.id, table.the("hero").id);
    }

    void aCueRaisesItsEventAtOnce() {
        Table table({"o"}, ruleList({upon(R"({"trigger": "timer", "ticks": 600})", scoring(1))}));
        table.cue({.cause = Cause::Timer, .value = 600, .clock = RuleId{1}});
        table.play(1);
        QCOMPARE(table.count("score"), 1);
    }

    void aTimerThatRunsAwayIsNamed() {
        Table table(
            {"o"},
            ruleList({when("start", "ball", "", ""),
                      upon(R"({"trigger": "timer", "subject": "ball", "ticks": 1})",
                           R"({"do": "spawn", "who": "mover", "kind": "ball", "at": {"offset": [0, 0]}})")}));
        table.play(20);
        QCOMPARE(table.runaway, RuleId{2});
        QVERIFY(table.world.objects().size() <= limits::heap);
    }

    void aPatternThatRunsAwayIsNamed() {
        Table table(
            {"o"},
            ruleList({when("start", "ball", "", ""),
                      when("pattern", "ball", "",
                           R"({"do": "spawn", "who": "mover", "kind": "ball", "at": {"offset": [0, 0]}})")}));
        table.play(130);
        QCOMPARE(table.runaway, RuleId{2});
    }

    void aTickCanStopAtAnyOfItsEventsWithTheWorldThatItSaw() {
        Table table({"   ", "...", "   "}, dotsLive());
        const TickResult whole = tick(table.world, table.rules, {});
        QCOMPARE(whole.happenings.size(), 6U);
        for (std::size_t index = 0; index < whole.happenings.size(); ++index) {
            const TickResult part = tick(table.world, table.rules, {}, {.stopAtIndex = index});
            QVERIFY(part.question == whole.happenings[index].event);
            QVERIFY(part.question->cause != Cause::Pattern ||
                    pictureOf(part.world, table.rules.game()) == "   |...|   ");
        }
    }
};

UNDERSTUDY_SUITE(SilentTriggersTest)

} // namespace understudy

#include "silent_triggers_test.moc"
