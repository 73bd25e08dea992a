#include "core/actions/wording.h"
#include "core/format/game_text.h"
#include "core/format/gesture_json.h"
#include "core/format/words_json.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr const char* atTheWall = R"({"trigger": "blocked", "subject": "ball", "other": "wall"})";

QString doing(const std::string& action) { return QString::fromStdString(upon(atTheWall, action)); }
QString testing(const std::string& test) { return QString::fromStdString(uponIf(atTheWall, test, "")); }
QString awaiting(const std::string& trigger) { return QString::fromStdString(upon(trigger, scoring(1))); }
QString placing(const std::string& at) {
    return doing(R"({"do": "place", "who": "mover", "at": )" + at + "}");
}
QString deleting(const std::string& who) { return doing(R"({"do": "delete", "who": )" + who + "}"); }

Json fileWith(const QString& rule) {
    return toyFile({"o#.", ".r."}, ruleList({rule.toStdString(), startsGoing("ball", "right")}));
}

/// The order of fields does not count.
nlohmann::json unordered(const Json& json) { return nlohmann::json::parse(json.dump()); }

} // namespace

class RuleFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRuleIsWrittenAsItWasReadAndCanBeToldAndPlayed_data() {
        QTest::addColumn<QString>("rule");
        auto row = [number = 0](const QString& rule) mutable { QTest::addRow("%d", ++number) << rule; };
        for (const char* trigger :
             {R"({"trigger": "click", "subject": {"family": "tile"}})", R"({"trigger": "timer", "ticks": 3})",
              R"({"trigger": "timer", "subject": "dot", "ticks": 216000, "once": true})",
              R"({"trigger": "counter", "counter": "score", "reaches": -5})",
              R"({"trigger": "counter", "subject": "dot", "counter": "score", "reaches": 5})",
              R"({"trigger": "covered", "subject": "dot", "other": "ball"})",
              R"({"trigger": "pattern", "subject": "dot"})",
              R"({"trigger": "pattern", "other": {"family": "tile"}})"})
            row(awaiting(trigger));
        for (const char* who :
             {R"({"one": "dot"})", R"({"neighbour": "dot", "offset": [0, 1], "turns": true})",
              R"({"neighbour": "dot", "offset": [-2048, 2048], "of": {"family": "tile"}})",
              R"({"new": "dot", "spawn": 7})"})
            row(deleting(who));
        for (const char* at :
             {R"("partner")", R"("twin")", R"("here")", R"("anywhere")", R"({"row": 1})", R"({"row": 2048})",
              R"({"column": 2})", R"({"ahead": [1, -1]})", R"({"offset": [0, 0], "from": "pit"})"})
            row(placing(at));
        for (const char* action :
             {R"({"do": "face", "who": "mover", "way": "turn-left"})",
              R"({"do": "pace", "who": {"all": "ball"}, "percent": -900})",
              R"({"do": "chase", "who": "mover", "whom": {"all": "dot"}})",
              R"({"do": "track", "who": "mover", "whom": {"all": "ball"}})",
              R"({"do": "flee", "who": "other", "whom": {"all": {"family": "tile"}}})",
              R"({"do": "wander", "who": "mover"})", R"({"do": "ride", "who": "mover", "on": "mover"})",
              R"({"do": "trail", "who": {"all": "dot"}, "behind": "mover"})",
              R"({"do": "spawn", "kind": "paddle", "at": "anywhere"})",
              R"({"do": "spawn", "kind": "dot", "at": "twin"})"})
            row(doing(action));
        for (const char* test :
             {R"({"side": "up-left", "not": true})", R"({"is": "red", "who": "other"})",
              R"({"facing": "up", "who": {"all": "hero"}})",
              R"({"beside": [1, 0], "what": {"anything": true}, "turns": true, "who": "other"})",
              R"({"solid": [0, 1], "who": "mover"})",
              R"({"neighbours": "dot", "counts": [0, 3, 8], "who": "mover"})",
              R"({"neighbours": "dot", "counts": [], "who": "mover"})",
              R"({"neighbours": "dot", "counts": [1], "sidesOnly": true, "who": "mover"})",
              R"({"counter": "score", "exactly": -999999999, "who": "mover"})",
              R"({"row": true, "atLeast": 999999999, "who": "mover"})",
              R"({"column": true, "exactly": 0, "who": "other"})",
              R"({"left": {"family": "tile"}, "atLeast": 1})"})
            row(testing(test));
        row(R"({"when": {"trigger": "timer", "ticks": 9}, "then": [], "pinned": [{"do": "lose"}],
                "pinnedTests": [{"left": "dot", "exactly": 1}],
                "tuned": [{"shown": {"do": "add", "counter": "score", "by": 1}, "chosen": {"do": "add", "counter": "score", "by": 5}}],
                "tunedTests": [{"shown": {"left": "dot", "exactly": 1}, "chosen": {"left": "dot", "exactly": 2}}]})");
    }

    void aRuleIsWrittenAsItWasReadAndCanBeToldAndPlayed() {
        QFETCH(const QString, rule);
        const Json file = fileWith(rule);
        const Game game = must(readGame(file.dump()));
        QCOMPARE(unordered(Json::parse(writeGame(game))["rules"]).dump(), unordered(file["rules"]).dump());
        QVERIFY(describe(game.rules.front(), game).text().ends_with("."));

        const Rulebook rules(game);
        World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
        for (int ticks = 0; ticks < 40; ++ticks)
            world = tick(world, rules, {}).world;
        QCOMPARE(world.tick, 40);
        QVERIFY(std::ranges::all_of(
            world.objects(), [&](const Object& object) { return world.area().contains(object.area()); }));
    }

    void aBadRuleIsToldWhereAndWhy_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& rule, const char* message) {
            QTest::newRow(message) << rule << message;
        };
        row(awaiting(R"({"trigger": "unasked"})"), "when.trigger: no rule can have this trigger");
        row(awaiting(R"({"trigger": "timer", "ticks": 0})"),
            "when.ticks: expected a whole number from 1 to 216000");
        row(awaiting(R"({"trigger": "timer"})"), R"("ticks" is missing)");
        row(awaiting(R"({"trigger": "click"})"), R"("subject" is missing)");
        row(awaiting(R"({"trigger": "pattern"})"), R"("other" is missing)");
        row(awaiting(R"({"trigger": "pattern", "subject": "dot", "other": "dot"})"),
            R"(there is no field called "other")");
        row(awaiting(R"({"trigger": "covered", "subject": "dot", "other": {"anything": true}})"),
            "when.other: this must be a kind or a family");
        row(awaiting(R"({"trigger": "counter", "counter": "score", "reaches": 1e12})"),
            "when.reaches: expected a whole number");
        row(deleting(R"({"one": {"anything": true}})"), "who.one: a role needs a kind or a family");
        row(deleting(R"({"neighbour": "dot", "offset": [0, 99999]})"),
            "who.offset[1]: expected a whole number");
        row(placing(R"({"row": -1})"), "at.row: expected a whole number from 0");
        row(placing(R"({"row": 1, "column": 1})"), R"(there is no field called "column")");
        row(placing(R"("nowhere")"), R"(at: "nowhere" is not one of)");
        row(doing(R"({"do": "pace", "who": "mover", "percent": 901})"), "percent: expected a whole number");
        row(doing(R"({"do": "chase", "who": "mover", "whom": "other"})"), "whom: expected an object");
        row(testing("{}"), "a test needs a field that says what it looks at");
        row(testing(R"({"side": "left", "facing": "up"})"), R"(there is no field called "facing")");
        row(testing(R"({"neighbours": "dot", "counts": [9], "who": "mover"})"),
            "counts[0]: expected a whole number from 0 to 8");
        row(testing(R"({"counter": "score"})"), R"("atLeast" is missing)");
        row(testing(R"({"counter": "score", "atLeast": 1, "exactly": 1})"),
            R"(there is no field called "atLeast")");
        row(testing(R"({"row": false, "atLeast": 1, "who": "mover"})"), "row: expected true");
        row(testing(R"({"left": {"anything": true}, "atLeast": 1})"),
            "left: this must be a kind or a family");
        row(testing(R"({"facing": "up", "who": {"one": "dot"}})"), "who: a test is about the mover");
        row(QString::fromStdString(
                uponIf(R"({"trigger": "timer", "ticks": 1})", R"({"facing": "up", "who": "mover"})", "")),
            "who: there is no such object in this rule's events");
        row(R"({"when": {"trigger": "timer", "ticks": 1}, "cases": [{"outcomes": []}]})",
            "outcomes: there must be at least 1");
    }

    void aBadRuleIsToldWhereAndWhy() {
        QFETCH(const QString, rule);
        QFETCH(const QString, message);
        const Result<Game> game = readGame(fileWith(rule).dump());
        QVERIFY(!game);
        QVERIFY2(QString::fromStdString(game.error().message).contains(message),
                 game.error().message.c_str());
    }

    void aGestureIsWrittenAsItWasRead() {
        const Game game = toyGame({"o"});
        const Json gestures = Json::parse(R"([
            {"do": "turn", "object": 1, "facing": "up"}, {"do": "pace", "object": 1, "percent": -10},
            {"do": "attach", "object": 1, "to": 2}, {"do": "all", "object": 1}, {"do": "dice", "how": "sometimes"},
            {"do": "dice", "how": "anywhere", "object": 1}, {"do": "dice", "how": "row", "object": 1},
            {"do": "dice", "how": "column", "object": 1}, {"do": "dice", "how": "one", "object": 1}])");
        for (const Json& gesture : gestures)
            QCOMPARE(gestureJson(readGesture(Field(gesture), game, readObjectId), game).dump(),
                     gesture.dump());
    }

    void aBadGestureIsRefused() {
        const Game game = toyGame({"o"});
        const Json gestures = Json::parse(R"([
            {"do": "turn", "object": 1, "facing": "north"}, {"do": "pace", "object": 1, "percent": -100},
            {"do": "attach", "object": 1, "to": 0}, {"do": "all"}, {"do": "dice", "how": "often"}])");
        for (const Json& gesture : gestures)
            QVERIFY_THROWS_EXCEPTION(BadInput, readGesture(Field(gesture), game, readObjectId));
    }

    void aWorldKeepsItsLinksTimersPacesAndCoversInAFile() {
        Table table(
            {"g *o ", "x    "},
            ruleList(
                {when(
                     "start", "ghost", "",
                     R"({"do": "pace", "who": "mover", "percent": 20}, {"do": "pace", "who": {"all": "ghost"}, "percent": 30},
                                      {"do": "flee", "who": "mover", "whom": {"all": "hero"}})"),
                 when("start", "ball", "", R"({"do": "trail", "who": "mover", "behind": {"all": "ghost"}})"),
                 when("covered", "dot", "hero", ""),
                 when("pattern", "crate", "",
                      R"({"do": "step", "who": "mover", "way": "right", "cells": 1})"),
                 upon(R"({"trigger": "timer", "subject": "dot", "ticks": 90})", "")}));
        table.play(15);
        QCOMPARE(table.world.covers.size(), 1U);
        Game game = table.rules.game();
        const Event timer{.cause = Cause::Timer,
                          .mover = table.the("dot").thing(),
                          .value = 90,
                          .once = true,
                          .clock = RuleId{5}};
        const Event pattern{.cause = Cause::Pattern, .group = Group::of(timer.mover.kind), .cell = {1, 1}};
        game.demonstrations.emplace_back(Demonstration{DemonstrationId{1},
                                                       timer,
                                                       table.world,
                                                       {.stance = Stance::Either},
                                                       {pattern},
                                                       game.rules.front().cases.front().outcomes.front()});
        QVERIFY(must(readGame(writeGame(game))) == game);
    }
};

UNDERSTUDY_SUITE(RuleFormatTest)

} // namespace understudy

#include "rule_format_test.moc"
