#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/playtest/playtest.h"
#include "tests/playtest/survey/walking_game.h"
#include "tests/support/suite.h"

namespace understudy::bots {
namespace {

PlaytestReport surveyed(const Rulebook& rules) { return Playtester({.seconds = 120}).playtest(rules); }

std::string lacksText(const Rulebook& rules) {
    return Sentence::list(Playtester({.seconds = 0.05, .survey = false}).playtest(rules).lacks, " ").text();
}

class LastEvents : public Onlooker {
public:
    void saw(const Event& event, RuleId, bool, std::int64_t tick) override {
        if (std::exchange(tick_, tick) != tick)
            events.clear();
        events.push_back(event);
    }

    std::vector<Event> events;

private:
    std::int64_t tick_ = 0;
};

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

    const std::string eatsDots_ = when("touch", "hero", "dot", R"({"do": "delete", "who": "other"})");
    const std::string ghostsKill_ = when("touch", "hero", "ghost", R"({"do": "lose"})");

private Q_SLOTS:
    void eachUntaughtEventComesWithAPlayThatEndsInIt() {
        const Rulebook rules = walkingGame({"#######", "#_ @ .#", "#####g#", "#######"});
        const Findings found = surveyed(rules).levels.front().findings;
        std::vector<std::string> words;
        for (const Sighting& sighting : found.untaught) {
            LastEvents last;
            played(firstLevelOf(rules).start(), rules, sighting.plan, &last);
            QVERIFY(contains(last.events, sighting.event));
            if (sighting.event.cause != Cause::Start)
                words.push_back(describe(sighting.event, rules.game()).text());
        }
        QCOMPARE(words, (std::vector<std::string>{"The hero ran into the wall.", "The hero touched the dot.",
                                                  "The hero touched the ghost."}));
    }

    void whatIsWalledOffIsOutOfReachAndTheRestIsNot() {
        const Findings found =
            surveyed(walkingGame({"_@    #.", ".    .##"}, eatsDots_)).levels.front().findings;
        QCOMPARE(found.outOfReach.size(), 1U);
        QCOMPARE(found.outOfReach.front().cell(), (Cell{7, 0}));
        QVERIFY(found.visits.contains({5, 1}));
        QVERIFY(!found.visits.contains({7, 0}));
    }

    void aGoalOfSeveralCellsIsReachedAsAWhole() {
        const Findings found = surveyed(walkingGame({"@ ___#_"})).levels.front().findings;
        QCOMPARE(found.outOfReach.size(), 1U);
        QCOMPARE(found.outOfReach.front().cell(), (Cell{6, 0}));
    }

    void thePlayerIsStillFollowedOnceAKeyHasChangedIt() {
        const Rulebook rules(
            toyGame({"@   #"}, ruleList({keyMakes("Space", "hero", "become", R"("kind": "ball")"),
                                         startsGoing("ball", "right")})));
        QVERIFY(surveyed(rules).levels.front().findings.visits.contains({3, 0}));
    }

    void deathsAreCountedWhereTheyHappen() {
        const HeatMap deaths = surveyed(walkingGame({"_ @  g"}, ghostsKill_)).levels.front().findings.deaths;
        QCOMPARE(deaths.size(), 1U);
        QVERIFY(deaths.contains({5, 0}));
    }

    void losingALifeIsADeathToo() {
        const std::string hurts =
            when("touch", "hero", "ghost", R"({"do": "add", "counter": "lives", "by": -1})") + "," +
            upon(R"({"trigger": "counter", "counter": "lives", "reaches": 0})", R"({"do": "lose"})");
        const Rulebook rules = walkingGame({"_ @  g"}, hurts, R"({"counters": {"lives": 1000}})");
        QVERIFY(surveyed(rules).levels.front().findings.deaths.contains({5, 0}));
    }

    void aRuleThatNothingSetsOffIsListed() {
        const Rulebook rules = walkingGame({"_@."}, eatsDots_ + "," + ghostsKill_);
        QCOMPARE(surveyed(rules).neverFired, std::vector{rules.game().rules.back().id});
    }

    void aWindingDeadlyLevelIsHarderThanAShortSafeOne() {
        const auto difficulty = [&](const Rows& rows) {
            return *surveyed(walkingGame(rows, ghostsKill_)).levels.front().difficulty;
        };
        const int easy = difficulty({"@  _"});
        const int winding = difficulty({"@#   #_", " # # # ", "   #   "});
        QVERIFY(easy <= 2);
        QVERIFY(winding > easy);
        QVERIFY(difficulty({"@g   g_", " g g g ", "   g   "}) > winding);
    }

    void aGameIsToldWhatItLacks() {
        QCOMPARE(lacksText(walkingGame({"@_"})), "");
        QCOMPARE(lacksText(walkingGame({" _"})),
                 "This game has no player yet: no level has anything that the keys move.");
        QCOMPARE(lacksText(Rulebook(toyGame({"@_"}))),
                 "This game has no goal yet: no rule wins it. This game has no keys yet: no key, click or "
                 "line does anything.");
    }

    void aGameWithNoGoalOrKeysStillGetsItsUntaughtEvents() {
        const Rulebook rules(toyGame({"o        #"}, ruleList({startsGoing("ball", "right")})));
        const LevelReport level = surveyed(rules).levels.front();
        QVERIFY(level.verdict != Verdict::Winnable);
        QCOMPARE(level.findings.untaught.back().event.cause, Cause::Blocked);
    }

    void aCancelKeepsTheLevelsThatAreDone() {
        Game game = walkingGame({"@_"}).game();
        game.levels.assign(3, game.levels.front());
        std::stop_source cancel;
        Playtester tester({.seconds = 120}, {.finished = [&](const LevelReport&) { cancel.request_stop(); }});
        const PlaytestReport report = tester.playtest(Rulebook(game), cancel.get_token());
        QVERIFY(report.cancelled);
        QCOMPARE(report.levels.size(), 1U);
        QCOMPARE(report.levels.front().verdict, Verdict::Winnable);
    }
};

UNDERSTUDY_SUITE(SurveyTest)

} // namespace understudy::bots

#include "survey_test.moc"
