#include "tests/core/table.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

std::string ballEats(const std::string& other) {
    return when("touch", "ball", other, R"({"do": "delete", "who": "other"})");
}

} // namespace

class TriggersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneQuestionCoversTheStartOfEveryUntaughtKind() {
        const TickResult result = Table({"#o.."}, ruleList({when("start", "wall", "", "")})).ask();
        QCOMPARE(result.question.value().cause, Cause::Start);
        QCOMPARE(result.question->newcomers.size(), 2U);
        QCOMPARE(result.world.tick, 0);
    }

    void aQuestionShowsTheWorldBeforeAnyRuleOfThatHopActs() {
        Table table({" b ", "  #", "o  "},
                    ruleList({startsGoing("ball", "up-right"),
                              bouncesOff("ball", "brick", R"({"do": "delete", "who": "other"})")}));
        table.play(10);
        const TickResult result = table.ask();
        QCOMPARE(result.question.value().direction, (Cell{1, -1}));
        QCOMPARE(pictureOf(result.world, table.rules.game()), " b | o#|   ");
    }

    void thingsPlacedTogetherHaveNotTouchedButCanPart() {
        Table table({"* "},
                    ruleList({startsGoing("hero", "right"), when("separate", "dot", "hero", scoring(1))}));
        table.play(1);
        QCOMPARE(table.happened(Cause::Touch), 0);
        QCOMPARE(table.count("score"), 1);
    }

    void beingRemovedIsNotParting() {
        Table table({"o.  "}, ruleList({startsGoing("ball", "right"), ballEats("dot")}));
        table.play(30);
        QCOMPARE(table.happened(Cause::Separate), 0);
    }

    void aTouchRuleHoldsWhicheverOfTheTwoMoved() {
        QCOMPARE(Table({".o"}, ruleList({startsGoing("dot", "right"), ballEats("dot")})).play(1), " o");
    }

    void aBackdropNeverAsks() {
        Table table({"o ~."}, ruleList({startsGoing("ball", "right")}));
        table.play(10);
        QVERIFY(!table.ask().question);
        table.play(10);
        QCOMPARE(table.ask().question.value().cause, Cause::Touch);
    }

    void theMostSpecificRuleWinsWhateverTheirOrder() {
        const std::string any = when("blocked", "ball", R"({"anything": true})", scoring(1));
        const std::string family = when("blocked", "ball", R"({"family": "tile"})", scoring(10));
        const std::string kind = when("blocked", "ball", "red", scoring(100));
        for (const std::string& rules : {ruleList({startsGoing("ball", "right"), any, family, kind}),
                                         ruleList({kind, family, any, startsGoing("ball", "right")})}) {
            Table table({"o#", "ou", "or"}, rules);
            table.play(1);
            QCOMPARE(table.count("score"), 111);
        }
    }

    void anythingLeavesOutThePlayer() {
        Table table({"o.@"}, ruleList({startsGoing("ball", "right"), ballEats(R"({"anything": true})"),
                                       onKey("Up", "hero", "step", "up")}));
        QCOMPARE(table.play(11), "  @");
    }

    void goneAsksAboutAFamilyOnlyWhenItsLastIsDeleted() {
        Table table({"oru "},
                    ruleList({startsGoing("ball", "right"), when("blocked", "ball", R"({"family": "tile"})",
                                                                 R"({"do": "delete", "who": "other"})")}));
        table.play(10);
        QCOMPARE(table.happened(Cause::Gone), 1);
        QVERIFY(!table.happenings.back().asks);
        QCOMPARE(table.ask().question.value().group.scope, Group::Scope::Family);
    }

    void goneDoesNotAskWhenTheLastOnlyChanged() {
        Table table({"o b"}, ruleList({startsGoing("ball", "right"),
                                       when("blocked", "ball", "brick",
                                            R"({"do": "become", "who": "other", "kind": "wall"})")}));
        table.play(10);
        QVERIFY(!table.ask().question);
        QCOMPARE(table.play(1), " o#");
        QCOMPARE(table.happened(Cause::Gone), 1);
    }

    void aReplacedThingWasNeverGone() {
        Table table(
            {"o _"},
            ruleList(
                {startsGoing("ball", "right"),
                 when(
                     "touch", "ball", "pit",
                     R"({"do": "spawn", "kind": "ball", "at": "home"}, {"do": "delete", "who": "mover"})")}));
        table.play(100);
        QCOMPARE(table.happened(Cause::Gone), 0);
        QVERIFY(table.happened(Cause::Touch) > 3);
    }

    void threeLivesRunOutOnce() {
        Table table(
            {"o _"},
            ruleList(
                {startsGoing("ball", "right"),
                 when(
                     "touch", "ball", "pit",
                     R"({"do": "add", "counter": "lives", "by": -1}, {"do": "place", "who": "mover", "at": "home"})")}),
            R"({"counters": {"lives": 3}})");
        table.play(50);
        QCOMPARE(table.count("lives"), 1);
        QCOMPARE(table.ask().question.value().cause, Cause::Counter);
        table.play(100);
        QCOMPARE(table.happened(Cause::Counter), 1);
    }

    void aChangedThingKeepsItsOldRulesAgainstScenery() {
        Table table(
            {"o. #"},
            ruleList(
                {startsGoing("ball", "right"), bouncesOff("ball", "wall"),
                 when(
                     "touch", "ball", "dot",
                     R"({"do": "become", "who": "mover", "kind": "ghost"}, {"do": "delete", "who": "other"})")}));
        QCOMPARE(table.play(32), "g  #");
    }

    void aRuleOnAWholeKindFiresOnceATick() {
        Table table(
            {"x#", "x#", "  "},
            ruleList({startsGoing("crate", "right"),
                      when("blocked", "crate", "wall",
                           R"({"do": "go", "who": {"all": "crate"}, "way": "reverse"},)" + scoring(1))}));
        table.play(1);
        QCOMPARE(table.count("score"), 1);
    }

    void theFirstCaseThatHoldsIsPlayed() {
        Table table(
            {"#o #"},
            ruleList({startsGoing("ball", "right"),
                      R"({"when": {"trigger": "blocked", "subject": "ball", "other": "wall"}, "cases": [
            {"if": [{"side": "left"}, {"counter": "score", "atLeast": 2}], "outcomes": [[{"do": "win", "winner": "player"}]]},
            {"outcomes": [[{"do": "go", "who": "mover", "way": "bounce"}, {"do": "add", "counter": "score", "by": 1}]]}]})"}));
        table.play(200);
        QCOMPARE(table.world.standing, Standing::Won);
        QCOMPARE(table.count("score"), 3);
    }

    void chancePicksAmongOutcomesAndRepeatsWithItsSeed() {
        const std::string rules =
            ruleList({startsGoing("ball", "right"),
                      R"({"when": {"trigger": "edge", "subject": "ball"}, "cases": [{"outcomes": [[], [)" +
                          scoring(1) + "]]}]}"});
        Table table({"o"}, rules);
        Table again({"o"}, rules);
        table.play(2000);
        again.play(2000);
        QVERIFY(table.count("score") > 70 && table.count("score") < 130);
        QVERIFY(table.world == again.world);
    }

    void aRunawayChainIsStoppedAndNamed() {
        Table table(
            {"o#"},
            ruleList(
                {when("start", "wall", "", ""),
                 when(
                     "start", "ball", "",
                     R"({"do": "spawn", "who": "mover", "kind": "ball", "at": {"offset": [0, 0]}}, {"do": "delete", "who": "mover"})")}));
        table.play(1);
        QCOMPARE(table.runaway, RuleId{2});
        QCOMPARE(table.world.tick, 0);
    }

    void anEndedLevelStandsStill() {
        Table table({"o_  "}, ruleList({startsGoing("ball", "right"),
                                        when("touch", "ball", "pit", R"({"do": "lose"})")}));
        QCOMPARE(table.play(60), " o  ");
        QCOMPARE(table.world.standing, Standing::Lost);
        QCOMPARE(table.world.tick, 1);
    }
};

UNDERSTUDY_SUITE(TriggersTest)

} // namespace understudy

#include "triggers_test.moc"
