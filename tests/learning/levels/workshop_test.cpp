#include "core/model/lists.h"
#include "learning/levels/novelty.h"
#include "tests/learning/levels/making.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"

namespace understudy::levels {
namespace {

std::vector<Shared<Board>> boardsOf(const std::vector<NewLevel>& made) {
    std::vector<Shared<Board>> boards;
    std::ranges::transform(made, std::back_inserter(boards), &NewLevel::board);
    return boards;
}

std::string refusalOf(const Game& game) {
    const auto study = Study::of(Rulebook(game), {}, {});
    return study ? "" : study.error().message;
}

} // namespace

class WorkshopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLevelIsProvedNewAndNotTooDirect_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"goldrunner", "sokoban", "racer", "pacman", "platformer"})
            QTest::newRow(name) << name;
    }
    void eachLevelIsProvedNewAndNotTooDirect() {
        QFETCH(QString, name);
        const Game game = taughtStarter(name.toStdString());
        const auto study = studyOf(game);
        QVERIFY(study->surveyor() != nullptr);
        const std::optional<Size> size = name == "platformer" ? std::optional(Size{40, 14}) : std::nullopt;
        const std::vector<NewLevel> made = levelsFrom(*study, {.wish = {3, size}, .threads = 1});
        QCOMPARE(made.size(), 1U);
        const NewLevel& level = made.front();
        const bots::Challenge challenge(study->rules(), level.board);
        QVERIFY(bots::wins(level.proof, challenge.start(), study->rules()));
        QVERIFY(shortcutIn(challenge, level.proof) == Shortcut::None);
        QVERIFY(level.novelty >= leastNovelty && level.difficulty >= 1);
    }

    void aSeedGivesTheSameLevelsOnAnyNumberOfThreads() {
        const auto study = studyOf(vaultGame());
        const auto made = [&](std::uint64_t seed, unsigned threads) {
            return boardsOf(levelsFrom(*study, {.count = 5, .seed = seed, .threads = threads}));
        };
        const std::vector<Shared<Board>> alone = made(7, 1);
        QCOMPARE(alone.size(), 5U);
        QVERIFY(made(7, 4) == alone);
        QVERIFY(made(8, 1) != alone);
    }

    void noveltyCountsCellsThatDifferFromALevelOrItsMirrorImage() {
        const Game game = vaultGame({{"##@.  "}, {"  .@##"}, {"##@ . "}, {"######"}});
        KnownLevels known;
        known.add(*game.levels[0]);
        QCOMPARE(known.noveltyOf(*game.levels[1]), 0.0);
        QCOMPARE(known.noveltyOf(*game.levels[2]), 0.4);
        known.add(*game.levels[3]);
        QCOMPARE(known.noveltyOf(*game.levels[2]), 0.4);
    }

    void sizeAndDifficultyAreAsAsked() {
        const Game game = vaultGame();
        const auto study = studyOf(game);
        const auto made = [&](int difficulty) {
            return levelsFrom(*study, {.wish = {difficulty, Size{15, 9}}}).at(0).board;
        };
        const Shared<Board> easy = made(1);
        const Shared<Board> hard = made(10);
        QVERIFY(easy->size == Size({15, 9}) && hard->size == easy->size);
        QVERIFY(countOn(*hard, game, "pit") > 2 * countOn(*easy, game, "pit"));
        QVERIFY(countOn(*hard, game, "dot") > 2 * countOn(*easy, game, "dot"));
        QCOMPARE(countOn(*hard, game, "hero"), 1);
    }

    void thereAreAsManyCratesAsGoals() {
        const Game game = taughtStarter("sokoban");
        for (const NewLevel& level : levelsFrom(*studyOf(game), {.wish = {8}, .count = 4})) {
            QVERIFY(countOn(*level.board, game, "crate") >= 3);
            QCOMPARE(countOn(*level.board, game, "crate"), countOn(*level.board, game, "goal"));
        }
    }

    void anExitThatTheMakerShutsAwayStaysShutUntilAllIsGathered() {
        const std::string rules = ruleList(
            {onKey("Left", "hero", "step", "left"), onKey("Right", "hero", "step", "right"),
             onKey("Up", "hero", "step", "up"), onKey("Down", "hero", "step", "down"),
             when("touch", "hero", "dot", R"({"do": "delete", "who": "other"})"),
             upon(R"({"trigger": "gone", "subject": "dot"})", R"({"do": "delete", "who": {"all": "brick"}})"),
             when("touch", "hero", "ball", R"({"do": "win", "winner": "player"})")});
        const Game game = toyGame({"############", "#@     #   #", "#  .   b o #", "#      #   #",
                                   "#      #####", "# .      . #", "#          #", "############"},
                                  rules);
        const auto study = studyOf(game);
        int gated = 0;
        for (const NewLevel& level : levelsFrom(*study, {.count = 6})) {
            const Blueprint blueprint = study->palette().read(*level.board);
            gated += study->surveyor()->appraise(blueprint.terrain, blueprint.things).isGated ? 1 : 0;
        }
        QVERIFY(gated >= 5);
    }

    void lockedCellsOfABaseStayAsTheyAre() {
        const Game game = vaultGame();
        Base base{game.levels[0], Mask(game.levels[0]->size)};
        const Area locked{{0, 0}, {6, 5}};
        forEachCell(locked, [&](Cell cell) { base.locks[cell] = 1; });
        const std::vector<NewLevel> made =
            levelsFrom(*studyOf(game, base), {.wish = {8, {}, base}, .count = 3});
        QCOMPARE(made.size(), 3U);
        for (const NewLevel& level : made)
            forEachCell(locked, [&](Cell cell) { QVERIFY(level.board->at(cell) == base.board->at(cell)); });
    }

    void withAllLockedItGivesUpAndSaysWhy() {
        const Game game = vaultGame();
        const Base base{game.levels[0], Mask(game.levels[0]->size, 1)};
        const Tally tally =
            makeLevels(*studyOf(game, base), {.wish = {.base = base}, .generations = 10}, {}, {});
        QCOMPARE(tally.delivered, 0U);
        QVERIFY(QString::fromStdString(adviceOn(tally).text()).contains("lock fewer cells"));
    }

    void aStopKeepsWhatIsProved() {
        std::stop_source stop;
        std::size_t told = 0;
        const Listener listener{[&](const NewLevel&) {
            if (++told == 2)
                stop.request_stop();
        }};
        const Tally tally =
            makeLevels(*studyOf(vaultGame()), {.count = 1000, .threads = 2, .generations = fewGenerations},
                       listener, stop.get_token());
        QCOMPARE(tally.delivered, told);
        QVERIFY(told >= 2 && told < 20);
    }

    void aGameWithNothingToGoOnIsToldWhatToDo() {
        QCOMPARE(refusalOf(toyGame({"@ ."})),
                 "This game has no goal yet. Play it and show a way to win, and then ask for levels again.");
        QVERIFY(
            refusalOf(vaultGame({{"@#."}})).starts_with("The bots could not win any of this game's levels"));
    }

    void aLevelThatCannotBeWonIsNoExample() {
        QCOMPARE(studyOf(vaultGame({{"@#."}, {"@ ."}, {"   "}, {". @ ."}}))->habits().examples().size(), 2U);
    }

    void anySizeIsTriedWithoutHarm() {
        for (const Game& game : {vaultGame(), vaultGame({{"@."}}), vaultGame({{"@", " ", "."}})})
            for (const Size size : {Size{3, 3}, Size{3, 24}, Size{24, 3}}) {
                const auto study = studyOf(game);
                for (const NewLevel& level : levelsFrom(*study, {.wish = {10, size}, .generations = 12}))
                    QVERIFY(bots::wins(level.proof, bots::Challenge(study->rules(), level.board).start(),
                                       study->rules()));
            }
    }
};

UNDERSTUDY_SUITE(WorkshopTest)

} // namespace understudy::levels

#include "workshop_test.moc"
