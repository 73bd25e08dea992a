#include "learning/playtest/playtest.h"
#include "learning/playtest/proofs/proofs.h"
#include "tests/playtest/puzzle/puzzle_rules.h"
#include "tests/support/suite.h"

namespace understudy::bots::toys {

class ImpossibleTest : public QObject {
    Q_OBJECT

    /// Empty if there is none.
    static std::string argumentAbout(const Challenge& challenge) {
        return concluded(impossibilityArgument(challenge), challenge).reason.text();
    }
    static Verdict searched(const Challenge& challenge) {
        return concluded(exhaustiveSearch(challenge), challenge, 500).verdict;
    }

    static bool isFoundWinnable(const Challenge& challenge) {
        return argumentAbout(challenge).empty() && searched(challenge) == Verdict::Winnable;
    }
    static bool isExhausted(const Challenge& challenge) {
        return argumentAbout(challenge).empty() && searched(challenge) == Verdict::Impossible;
    }
    static bool isLeftOpen(const Challenge& challenge) {
        return argumentAbout(challenge).empty() && searched(challenge) == Verdict::Unknown;
    }

    static std::string toDot() { return winsOn("touch", "hero", "dot"); }
    static std::string collects() {
        return when("touch", "hero", "dot", otherDoes("delete") + "," + scoring(1));
    }
    static std::string lockedDoor() {
        return uponIf(R"({"trigger": "blocked", "subject": "hero", "other": "brick"})",
                      R"({"counter": "score", "atLeast": 1})", otherDoes("delete"));
    }

private Q_SLOTS:
    void eachArgumentIsASentence() {
        QCOMPARE(argumentAbout(challengeOf({"@ ."}, {arrows()})), "No rule says that you win.");
        QCOMPARE(argumentAbout(challengeOf({"@  "}, {arrows(), toDot()})),
                 "You can win by the rule “When the hero touches the dot”, but there is no dot here and "
                 "nothing can make one.");
        const auto endsWith = [](const Challenge& challenge, const std::string& words) {
            const std::string argument = argumentAbout(challenge);
            QCOMPARE(argument.substr(argument.find(", but ") + 6), words);
        };
        endsWith(challengeOf({"@ #.", " #  "}, {arrows(), toDot()}),
                 "the hero and the dot can never get to each other.");
        endsWith(challengeOf({"@.#."}, {arrows(), collects(), winsOn("gone", "dot")}),
                 "nothing can ever take away the dot in row 1, column 4.");
        endsWith(challengeOf({"@..#."}, {arrows(), collects(), winsAtScore(3)}),
                 "the count of score can never be more than 2.");
        endsWith(challengeOf({"@ "}, {arrows(), collects(), winsAtScore(3)}),
                 "nothing here can bring the count of score to 3.");
        endsWith(challengeOf({"@x~#~"}, {warehouse()}),
                 "no crate can ever get to the water in row 1, column 5.");
        endsWith(challengeOf({"@   x", " x~~ ", "     "}, {warehouse()}),
                 "that needs 2 in the right places, and only 1 can still get there.");
        endsWith(challengeOf({"###", "#@#", "###"}, {arrows(), winsOn("edge", "hero")}),
                 "the hero can never get to the edge.");
    }

    void aKeyBehindItsOwnDoorOpensNothing() {
        const std::string out = winsOn("touch", "hero", "water");
        QVERIFY(!argumentAbout(challengeOf({"@b.~"}, {arrows(), collects(), lockedDoor(), out})).empty());
        QVERIFY(isFoundWinnable(challengeOf({".@b~"}, {arrows(), collects(), lockedDoor(), out})));
    }

    void wallsDoNotStopWhatGoesOverOrThrough() {
        const auto over = [](const Rows& rows, const std::string& rule) {
            return isFoundWinnable(challengeOf(rows, {arrows(), toDot(), rule}));
        };
        QVERIFY(over({"@_#_."}, when("touch", "hero", "pit", moverDoes("place", R"("at": "twin")"))));
        QVERIFY(over({"@#. "}, when("edge", "hero", "", moverDoes("place", R"("at": "round-the-edge")"))));
        QVERIFY(over({"@#."}, when("blocked", "hero", "wall", moverDoes("pass-through"))));
        QVERIFY(over({"@#."}, when("click", "wall", "", moverDoes("delete"))));
        QVERIFY(over({"@#."}, when("blocked", "hero", "wall", otherDoes("become", R"("kind": "water")"))));
        QVERIFY(over({"@#."},
                     upon(R"({"trigger": "timer", "ticks": 40, "once": true})", allDo("wall", "delete"))));
        QVERIFY(over({"@_#"}, when("touch", "hero", "pit",
                                   R"({"do": "spawn", "kind": "dot", "at": {"cell": [0, 0]}})")));
    }

    void aChangedThingKeepsItsOldRules() {
        QVERIFY(isFoundWinnable(challengeOf(
            {"@_ ."}, {onKey("Right", "hero", "go", "right"), toDot(),
                       when("touch", "hero", "pit", moverDoes("become", R"("kind": "ghost")"))})));
    }

    void anotherRulesCoverMayWin() {
        // The family's cover holds, and its event goes to the rule for the one red tile.
        const std::string tile = R"({"family": "tile"})";
        QVERIFY(isFoundWinnable(
            challengeOf({"@r~", " u~"}, {arrows(), pushes("hero", tile), winsOn("covered", "water", "red"),
                                         when("covered", "water", tile, "")})));
    }

    void onlyTryingShowsThatTwoCratesJam() {
        const Challenge jam = challengeOf({"#######", "#@xx~~#", "#######"}, {warehouse()});
        QVERIFY(isExhausted(jam));
        QVERIFY(isFoundWinnable(
            challengeOf({"#######", "#@xx~~#", "#######"}, {warehouse(), pushes("crate", "crate")})));
        const LevelReport report = Playtester({.threads = 1, .survey = false}).attempt(jam);
        QCOMPARE(report.verdict, Verdict::Impossible);
        QVERIFY(report.reason.text().starts_with("The bots tried everything"));
    }

    void aHintKnowsThatTheLevelHasBeenSpoilt() {
        const Challenge whole = challengeOf({"    ", " @x ", "  ~ ", "    "}, {warehouse()});
        QVERIFY(isFoundWinnable(whole));
        const Plan blunder{{{.tapped = {Key::Right}}, 20}};
        QVERIFY(
            !argumentAbout(Challenge(whole.rules(), played(whole.start(), whole.rules(), blunder))).empty());
    }

    void aSkaterCanTurnInMidSlide() {
        QVERIFY(isFoundWinnable(
            challengeOf({"@  ", "#.#"}, {arrows("go"), toDot(), when("release", "hero", "", ""),
                                         when("blocked", "hero", "wall", moverDoes("stop"))})));
    }

    void aSlowCrateCanGoOnWithoutItsPusher() {
        // Whoever follows the crate's second hop falls into the pit. A push while it is still busy is not
        // followed.
        const auto withCrate = [](const char* patch) {
            return challengeOf({"@x_~"}, {warehouse(), when("touch", "hero", "pit", losing())}, patch);
        };
        QVERIFY(isFoundWinnable(withCrate(R"({"crate": {"speed": 2}})")));
        QVERIFY(isExhausted(withCrate(R"({"crate": {"speed": 12}})")));
    }

    void twoPlayersCanActInOneTick() {
        const std::string together =
            uponIf(R"({"trigger": "covered", "subject": "pit", "other": "hero"})",
                   R"({"beside": [0, 0], "what": "dot", "who": {"all": "ball"}})", winning());
        QVERIFY(isFoundWinnable(
            challengeOf({"@_#", "o.#"},
                        {onKey("Right", "hero", "step", "right"), onKey("D", "ball", "step", "right"),
                         together, upon(R"({"trigger": "timer", "ticks": 2, "once": true})", losing())})));
    }

    void aKeyCanBeHeld() {
        const std::string release = when("release", "hero", "", losing());
        QVERIFY(isFoundWinnable(
            challengeOf({"@  ."}, {onKey("Right", "hero", "go", "right"), release, toDot()})));
    }

    void timeCanRunOut() {
        const auto within = [](int ticks) {
            return challengeOf({"@  ."}, {arrows(), toDot(),
                                          upon(R"({"trigger": "timer", "once": true, "ticks": )" +
                                                   std::to_string(ticks) + "}",
                                               losing())});
        };
        QVERIFY(isExhausted(within(21)));
        QVERIFY(isFoundWinnable(within(22)));
    }

    void badLuckProvesNothing() {
        const auto gamble = [](const std::string& first, const std::string& second) {
            return challengeOf(
                {"@."},
                {arrows(),
                 R"({"when": {"trigger": "touch", "subject": "hero", "other": "dot"}, "cases": [{"if": [], "outcomes": [[)" +
                     first + "], [" + second + "]]}]}"});
        };
        QVERIFY(isLeftOpen(gamble(winning(), losing())));
        QVERIFY(isLeftOpen(gamble(losing(), winning())));
    }

    void aKeyMayBeCarriedInFromTheLevelBefore() {
        const Rulebook rules(toyGame(
            {"@."}, ruleList({arrows(), collects(), lockedDoor(), winsOn("touch", "hero", "water")}),
            R"({"counters": {"score": {"carries": true}}, "levels": [{"rows": ["@b~"]}, {"rows": ["@.~"]}, {"rows": ["@b ~"]}]})"));
        QVERIFY(!argumentAbout(Challenge(rules, rules.game().levels[0])).empty());
        QVERIFY(isLeftOpen(Challenge(rules, rules.game().levels[2])));
    }
};

UNDERSTUDY_SUITE(ImpossibleTest)

} // namespace understudy::bots::toys

#include "impossible_test.moc"
