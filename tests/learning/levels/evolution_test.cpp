#include "learning/levels/evolve/breeder.h"
#include "learning/levels/repair.h"
#include "tests/learning/levels/making.h"
#include "tests/support/suite.h"

namespace understudy::levels {
namespace {

/// A design of a small game's, after some breeding.
struct Bred {
    Bred() {
        breeder.furnish(designs);
        breeder.mutate(designs.front(), 3000, 1);
    }

    std::shared_ptr<const Study> study = studyOf(vaultGame());
    Dice dice{1};
    Brief brief = briefFor(*study, {}, dice);
    std::unique_ptr<Surveyor> surveyor = study->surveyor();
    Judge judge{*study, brief, surveyor.get()};
    Breeder breeder{*study, brief, judge, dice};
    std::vector<Design> designs{breeder.designOf(brief.ground)};
};

} // namespace

class EvolutionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSkyGoesOnBehindWhatWasDrawnOverIt() {
        const Game game = taughtStarter("flappy");
        const Rulebook rules(game);
        const Palette palette(rules, Parts(rules, game.levels), game.levels);
        const Blueprint blueprint = palette.read(*game.levels.front());
        int holes = 0;
        forEachCell(blueprint.terrain.area(),
                    [&](Cell cell) { holes += palette.pileOf(blueprint.terrain[cell]).empty() ? 1 : 0; });
        QCOMPARE(holes, 0);
    }

    void everyStartersLevelsAreReadAndWrittenBackTheSame() {
        for (const char* name : {"goldrunner", "pacman", "platformer", "frogger", "dungeon", "boulders"}) {
            const Game game = taughtStarter(name);
            const Rulebook rules(game);
            const Palette palette(rules, Parts(rules, game.levels), game.levels);
            const auto thingsOn = [&](const Board& board) {
                std::vector<std::pair<Cell, KindId>> things;
                forEachPlacement(board, game.kinds,
                                 [&](Piece piece, Cell at) { things.emplace_back(at, piece.kind); });
                std::ranges::sort(things);
                return things;
            };
            for (const Shared<Board>& board : game.levels)
                QVERIFY2(thingsOn(palette.write(palette.read(*board))) == thingsOn(*board), name);
        }
    }

    void theRunningCostsAreThoseOfAFreshCount() {
        const Bred bred;
        const Design& design = bred.designs.front();
        const Weave fresh(bred.study->habits().patterns(), bred.brief.look, design.weave.layout());
        QCOMPARE(design.weave.strangeSquares(), fresh.strangeSquares());
        QVERIFY(std::abs(design.weave.cost() - fresh.cost()) < 0.01);
        QVERIFY(std::abs(design.furnishing.cost() -
                         bred.judge.priced(design.furnishing.things, fresh.layout()).cost()) < 0.01);
    }

    void mutationLowersTheCost() {
        Bred bred;
        std::vector<Design> plain{bred.breeder.designOf(bred.brief.ground)};
        bred.breeder.furnish(plain);
        QVERIFY(bred.designs.front().cost() < plain.front().cost() / 2);
    }

    void simplifyingDropsWhatIsPaintedOverAndMakesNothingWorse() {
        Bred bred;
        Design& design = bred.designs.front();
        design.features.insert(design.features.begin(), design.features.back());
        const Design before = design;
        bred.breeder.simplify(design, 0);
        QVERIFY(design.features.size() < before.features.size());
        QVERIFY(design.cost() < before.cost());
    }

    void aCrossHasEachCellFromOneOfItsParents() {
        Bred bred;
        const Layout& first = bred.study->habits().layouts()[0];
        const Layout& second = bred.study->habits().layouts()[1];
        std::vector<Design> parents{bred.breeder.designOf(first), bred.breeder.designOf(second)};
        bred.breeder.furnish(parents);
        int mixed = 0;
        for (int cross = 0; cross < 10; ++cross) {
            const Layout child = bred.breeder.crossed(parents[0], parents[1]).weave.layout();
            forEachCell(child.area(), [&](Cell cell) {
                QVERIFY(child[cell] == first[cell] || child[cell] == second[cell]);
            });
            mixed += child != first && child != second ? 1 : 0;
        }
        QVERIFY(mixed >= 5);
    }

    void whatIsBakedStaysWithNoFeatureToPaintIt() {
        Bred bred;
        Layout chequers = bred.brief.ground;
        forEachCell(chequers.area().grown(-1),
                    [&](Cell cell) { chequers[cell] = static_cast<Tile>((cell.x + cell.y) % 2); });
        std::vector<Design> twins(2, bred.breeder.designOf(chequers));
        bred.breeder.furnish(twins);
        const std::size_t features = twins[0].features.size();
        const std::size_t baked = bred.breeder.bake(twins);
        QVERIFY(baked > 0);
        QCOMPARE(twins[1].features.size(), features - baked);
        QVERIFY(bred.breeder.crossed(twins[0], twins[1]).weave.layout() == chequers);
    }

    void gapsTooNarrowForTheCarAndSealedHollowsAreFilled() {
        const Game racer = taughtStarter("racer");
        const auto study = studyOf(racer);
        const auto read = [&](const Rows& rows) {
            return study->palette().read(*withRows(racer, rows).levels.front());
        };
        Blueprint level =
            read({"#C   ####", "#    #  #", "#    #  #", "## ######", "## ######", "#########"});
        closeGaps(level, *study, {.locks = Mask(level.size())});
        QVERIFY(level ==
                read({"#C   ####", "#    ####", "#    ####", "#########", "#########", "#########"}));
    }
};

UNDERSTUDY_SUITE(EvolutionTest)

} // namespace understudy::levels

#include "evolution_test.moc"
