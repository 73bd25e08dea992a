#include "core/model/lists.h"
#include "learning/levels/proving/tours.h"
#include "learning/levels/ways/way_map.h"
#include "tests/learning/levels/making.h"
#include "tests/support/suite.h"

namespace understudy::levels {
namespace {

/// A level in a taught game, as the graph sees it.
struct Charted {
    Charted(const Game& taught, const Rows& rows)
        : rules(withRows(taught, rows)), challenge(rules, board()),
          palette(rules, Parts(rules, boards()), boards()), quest(questsOf(challenge).at(0)),
          surveyor(palette, quest, gaitsFor(quest, rules).front()) {
        const Blueprint blueprint = palette.read(*board());
        appraisal = surveyor.appraise(blueprint.terrain, blueprint.things);
    }

    const std::vector<Shared<Board>>& boards() const { return rules.game().levels; }
    const Shared<Board>& board() const { return boards().front(); }

    Rulebook rules;
    bots::Challenge challenge;
    Palette palette;
    Quest quest;
    Surveyor surveyor;
    Appraisal appraisal;
};

} // namespace

class WaysTest : public QObject {
    Q_OBJECT

    Game goldrunner_ = taughtStarter("goldrunner");

private Q_SLOTS:
    void aWallOrAPitSealsAGoalOff() {
        const Game game = vaultGame();
        QVERIFY(Charted(game, {"#######", "#@   .#", "#######"}).appraisal.passes());
        QCOMPARE(Charted(game, {"#######", "#@.# .#", "#######"}).appraisal.missed, 1);
        QCOMPARE(Charted(game, {"#######", "#@._ .#", "#######"}).appraisal.missed, 1);
        QCOMPARE(Charted(game, {"#######", "#@.#  #", "#######"}).appraisal.sealed, 0.5);
    }

    void diggingOpensClayAndNotConcrete() {
        QVERIFY(Charted(goldrunner_, {"XZX    X", "XZX @  X", "XZX####X", "XZ   $ X", "XXXXXXXX"})
                    .appraisal.passes());
        QVERIFY(!Charted(goldrunner_, {"XZX    X", "XZX @  X", "XZXXXXXX", "XZ   $ X", "XXXXXXXX"})
                     .appraisal.passes());
    }

    void twoGoalsDownDifferentFallsAreNotOneTour() {
        const Rows rows{"XZ     ZX", "XZ  @  ZX", "XZXXXXXZX", "X%XXXXX%X", "XXXXXXXXX"};
        QCOMPARE(Charted(goldrunner_, rows).appraisal.missed, 1);
    }

    void aJumpClearsOnlySoWideAGapAndSoHighAWall() {
        const Game game = taughtStarter("platformer");
        const auto across = [&](std::size_t gap) {
            const std::string air(gap + 6, ' ');
            return Charted(game, {air + "F ", air, air, " @", "####" + std::string(gap, ' ') + "####"})
                .appraisal;
        };
        QVERIFY(across(4).passes());
        QCOMPARE(across(4).risks, 4);
        QVERIFY(!across(14).passes());
        const auto over = [&](std::size_t height) {
            Rows rows(9, std::string(10, ' '));
            rows[5][8] = 'F';
            rows[8][1] = '@';
            for (std::size_t row = 9 - height; row < 9; ++row)
                rows[row][4] = 'X';
            rows.emplace_back(10, '#');
            return Charted(game, rows).appraisal.passes();
        };
        QVERIFY(over(4));
        QVERIFY(!over(5));
    }

    void aCrateInACornerCoversNothing() {
        const Game game = taughtStarter("sokoban");
        QCOMPARE(Charted(game, {"#######", "#     #", "#@$  .#", "#######"}).appraisal.pushes, 3);
        QVERIFY(!Charted(game, {"#######", "#$    #", "#@   .#", "#######"}).appraisal.passes());
    }

    void aTourTakesTheGoalWithNoWayBackLast() {
        const Charted level(goldrunner_,
                            {"XZ        X", "XZ @     $X", "XZXXXXXXXXX", "X%XXXXXXXXX", "XXXXXXXXXXX"});
        const Trial trial = tryTours(level.challenge, level.surveyor, {});
        QVERIFY(bots::wins(trial.proof.value_or(bots::Plan{}), level.challenge.start(), level.rules));
    }

    void aGuardThatTheGraphIgnoresStopsEveryTour() {
        const Charted level(goldrunner_, {"XZXXXXXXX", "XZ@ E  $X", "XXXXXXXXX"});
        QVERIFY(level.appraisal.passes());
        const Trial trial = tryTours(level.challenge, level.surveyor, {});
        QVERIFY(!trial.proof);
        QVERIFY(trial.sticking == Cell({7, 1}));
    }

    void theMapShowsAreasFallsOpeningsAndWhatIsSealed() {
        const Game game =
            withRows(goldrunner_, {"X@   X $X", "X##X XXXX", "XXXX XXXX", "X     $ X", "XXXXXXXXX"});
        const WayMap map = wayMapOf(Rulebook(game), game.levels.front()).value_or(WayMap{});
        QCOMPARE(map.areas.size(), 2U);
        QVERIFY(contains(map.falls, std::pair(Cell{3, 0}, Cell{4, 3})));
        QVERIFY(contains(map.openings, Cell{2, 1}) && !contains(map.openings, Cell{3, 1}));
        QVERIFY(contains(map.sealed, Cell{7, 0}));
    }

    void whatIsTooDirectIsNamed() {
        const auto shortcutOf = [](const Game& game, const Rows& rows) {
            const Rulebook rules(withRows(game, rows));
            const bots::Challenge challenge(rules, rules.game().levels.front());
            const Trial trial = tryWithTeam(challenge, moves::forMakersLevel, {});
            return trial.proof ? std::optional(shortcutIn(challenge, *trial.proof)) : std::nullopt;
        };
        QVERIFY(shortcutOf(vaultGame(), {"@             ."}) == Shortcut::OneKey);
        QVERIFY(shortcutOf(vaultGame(), {"@        ", "        ."}) == Shortcut::FewMoves);
        QVERIFY(shortcutOf(vaultGame(), {"@         ", "         ."}) == Shortcut::None);
        const Game racer = taughtStarter("racer");
        const std::string air = "#             #";
        QVERIFY(shortcutOf(racer, {"# C           #", air, air, air, air, air, air, air, "#          EEE#",
                                   std::string(15, '#')}) == Shortcut::OneLine);
    }
};

UNDERSTUDY_SUITE(WaysTest)

} // namespace understudy::levels

#include "ways_test.moc"
