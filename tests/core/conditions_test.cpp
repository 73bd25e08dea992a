#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// The ball, at [1, 1], runs into the crate. Says whether the test held.
bool heldAtTheCrate(const std::string& test) {
    Table table({".g  ", " ox#", "~r. "},
                ruleList({startsGoing("ball", "right"),
                          uponIf(R"({"trigger": "blocked", "subject": "ball", "other": "crate"})", test,
                                 scoring(1))}),
                R"({"counters": {"keys": 2}})");
    table.play(1);
    return table.count("score") == 1;
}

} // namespace

class ConditionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTestAndItsOpposite_data() {
        QTest::addColumn<QString>("test");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char* test, bool holds) { QTest::newRow(test) << test << holds; };
        row(R"("side": "right")", true);
        row(R"("side": "up")", false);
        row(R"("is": "crate", "who": "other")", true);
        row(R"("is": {"family": "tile"}, "who": "other")", false);
        row(R"("facing": "right", "who": "mover")", true);
        row(R"("facing": "left", "who": "mover")", false);
        row(R"("facing": "right", "who": {"all": "hero"})", false);
        row(R"("beside": [0, 1], "what": {"family": "tile"}, "who": "mover")", true);
        row(R"("beside": [0, -1], "what": "dot", "who": "mover")", false);
        row(R"("beside": [-1, 1], "what": "water", "who": "mover")", true);
        row(R"("beside": [-1, 1], "what": {"anything": true}, "who": "mover")", false);
        row(R"("beside": [0, 0], "what": "ball", "who": "mover")", false);
        row(R"("beside": [-5, 0], "what": {"anything": true}, "who": "mover")", false);
        row(R"("solid": [1, 0], "turns": true, "who": "other")", true);
        row(R"("solid": [0, -1], "who": "mover")", false);
        row(R"("neighbours": "dot", "counts": [2, 3], "who": "mover")", true);
        row(R"("neighbours": "dot", "counts": [0, 1, 3], "who": "mover")", false);
        row(R"("neighbours": {"anything": true}, "counts": [5], "who": "mover")", true);
        row(R"("counter": "keys", "atLeast": 2)", true);
        row(R"("counter": "keys", "atLeast": 3)", false);
        row(R"("counter": "keys", "exactly": 1)", false);
        row(R"("counter": "keys", "exactly": 2, "who": "other")", true);
        row(R"("row": true, "exactly": 1, "who": "mover")", true);
        row(R"("column": true, "atLeast": 2, "who": "mover")", false);
        row(R"("column": true, "atLeast": 2, "who": "other")", true);
        row(R"("left": "dot", "exactly": 2)", true);
        row(R"("left": "pit", "atLeast": 1)", false);
    }

    void eachTestAndItsOpposite() {
        QFETCH(const QString, test);
        QFETCH(const bool, holds);
        QCOMPARE(heldAtTheCrate("{" + test.toStdString() + "}"), holds);
        QCOMPARE(heldAtTheCrate("{" + test.toStdString() + R"(, "not": true})"), !holds);
    }

    void everyTestOfAConditionMustHold() {
        QVERIFY(heldAtTheCrate(R"({"side": "right"}, {"counter": "keys", "atLeast": 1})"));
        QVERIFY(!heldAtTheCrate(R"({"side": "right"}, {"counter": "keys", "atLeast": 3})"));
    }

    void anOffsetThatTurnsFollowsTheWayTheEventWent() {
        const std::string rule = uponIf(R"({"trigger": "blocked", "subject": "ball", "other": "crate"})",
                                        R"({"solid": [1, 0], "turns": true, "who": "other"})", scoring(1));
        Table table({"o o ", "x x#", "#   "}, ruleList({startsGoing("ball", "down"), rule}));
        table.play(1);
        QCOMPARE(table.count("score"), 1);
    }

    void aRuleWhoseCasesAllFailHasStillAnswered() {
        Table table({"o #"}, ruleList({startsGoing("ball", "right"),
                                       uponIf(R"({"trigger": "blocked", "subject": "ball", "other": "wall"})",
                                              R"({"side": "left"})", scoring(1))}));
        table.play(10);
        const TickResult result = table.ask();
        QVERIFY(!result.question);
        QCOMPARE(result.happenings.at(0).rule, RuleId{2});
        QVERIFY(result.happenings.at(0).outcome == nullptr);
    }

    void aHeldKeyStopsSteppingWhenItsConditionFails() {
        Table table(
            {"@     "},
            ruleList({uponIf(R"({"trigger": "press", "key": "Right"})",
                             R"({"column": true, "atLeast": 3, "not": true, "who": {"all": "hero"}})",
                             R"({"do": "step", "who": {"all": "hero"}, "way": "right", "cells": 1})")}));
        table.press(Key::Right);
        QCOMPARE(table.play(100), "   @  ");
    }
};

UNDERSTUDY_SUITE(ConditionsTest)

} // namespace understudy

#include "conditions_test.moc"
