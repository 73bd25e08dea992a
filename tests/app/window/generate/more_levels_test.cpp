#include "app/files/game_file.h"
#include "app/files/model_file.h"
#include "app/window/generate/review_sheet.h"
#include "app/window/generate/way_overlay.h"
#include "tests/app/window/playtest/playtest_maker.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"
#include "tests/support/vaults.h"

namespace understudy {
namespace {

KindId wallOf(const Game& game) { return game.kindNamed("wall").value_or(KindId{}); }

/// A maker at the review sheet.
class Reviewer : public Maker {
public:
    using Maker::Maker;

    ReviewSheet& sheet() { return *window().findChild<ReviewSheet*>(); }
    OfferCard& offerCard(int number) {
        return widgetNamed<OfferCard>(sheet(), QString("New level %1").arg(number));
    }
    const Offer& offer(int number) { return sheet().offers().at(static_cast<std::size_t>(number - 1)); }
    std::size_t levelCount() const { return session().game().levels.size(); }

    void waitForWork() {
        waitForBots([this] {
            return sheet().forge().work() == LevelForge::Work::None &&
                   std::ranges::count(sheet().offers().all(), Offer::State::Checking, &Offer::state) == 0;
        });
    }
    void open() {
        click("More levels");
        need(QTest::qWaitForWindowActive(&sheet()), "The sheet never came up");
        waitForWork();
    }
    void pressAndWait(const QString& button) {
        click(sheet(), button);
        waitForWork();
    }
    void wallUp(int number, Cell cell) {
        click(offerCard(number), "Edit");
        settleLayouts();
        auto& view = widgetNamed<BoardView>(sheet(), "Board");
        pickRow(sheet(), "Things to draw", static_cast<int>(numberOf(wallOf(session().game()))));
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.camera().rectOf({cell, {}}).center().toPoint());
        pressAndWait("Done editing");
    }
    Cell firstOn(int number, const std::string& kind) {
        std::vector<Cell> cells;
        forEachPlacement(*offer(number).level.board, session().game().kinds, [&](Piece piece, Cell at) {
            if (session().game().kind(piece.kind).name == kind)
                cells.push_back(at);
        });
        return cells.at(0);
    }
};

} // namespace

class MoreLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelsAreMadeEditedApprovedAndUndone() {
        const Game game = vaultGame();
        Reviewer maker(game);
        maker.open();
        QVERIFY(showsWords(maker.sheet(), "Made 6 of 6"));
        QVERIFY(maker.session().game() == game);

        const Cell pit = maker.firstOn(1, "pit");
        maker.wallUp(1, pit);
        QVERIFY(showsWords(maker.offerCard(1), "of 10"));
        Maker::click(maker.offerCard(1), "Approve");
        QVERIFY(showsWords(maker.offerCard(1), "Now level 3"));
        QCOMPARE(maker.session().game().levels.at(2)->at(pit).symbol, "#");

        Maker::click(maker.offerCard(2), "Reject");
        Maker::click(maker.sheet(), "Approve all");
        QCOMPARE(maker.levelCount(), 7U);
        Maker::click(maker.sheet(), "Undo");
        QCOMPARE(maker.levelCount(), 3U);
        Maker::click(maker.sheet(), "Close");
        maker.click("Undo");
        QVERIFY(maker.session().game() == game);

        maker.open();
        QCOMPARE(maker.sheet().offers().all().size(), 6U);
        QVERIFY(findButton(maker.offerCard(1), "Approve") != nullptr);
        QVERIFY(showsWords(maker.offerCard(2), "Rejected"));
    }

    void anEditThatSpoilsALevelKeepsItOutOfTheGame() {
        Reviewer maker(vaultGame());
        maker.open();
        maker.wallUp(1, maker.firstOn(1, "hero"));
        QVERIFY(showsWords(maker.offerCard(1), "No bot could win it"));
        Maker::click(maker.sheet(), "Approve all");
        QCOMPARE(maker.levelCount(), 7U);
        QVERIFY(!maker.sheet().offers().levelOf(0));
    }

    void aBotWinsItWhileTheMakerWatches() {
        Reviewer maker(vaultGame());
        maker.open();
        Maker::click(maker.offerCard(2), "Watch it win");
        maker.wait(static_cast<int>(bots::ticksOf(maker.offer(2).level.proof)) + 60);
        QVERIFY(showsWords(maker.sheet(), "The bot won!"));
        Maker::click(maker.sheet(), "Stop watching");
        QVERIFY(maker.offerCard(2).isVisible());
    }

    void offersFollowAChangeToTheGame() {
        Reviewer maker(vaultGame());
        maker.open();
        Maker::click(maker.sheet(), "Close");
        QVERIFY(maker.studio().document().send(
            Edit(edit::DeleteKind{maker.session().game().kindNamed("dot").value_or(KindId{})})));
        maker.open();
        QVERIFY(maker.sheet().offers().all().empty());
        QVERIFY(showsWords(maker.sheet(), "This game has no goal yet"));
    }

    void cellsLockedWithTheMouseAreKept() {
        const Game game = vaultGame();
        Reviewer maker(game);
        maker.open();
        Maker::typeNumber(maker.sheet(), "How many", 1);
        Maker::pickOption(maker.sheet(), "Start from", 1);
        Maker::click(maker.sheet(), "Lock cells");
        settleLayouts();
        auto& view = widgetNamed<LockView>(maker.sheet(), "Cells to lock");
        const auto pointAt = [&](Cell cell) { return view.rectOf({cell, {}}).center().toPoint(); };
        QTest::mousePress(&view, Qt::LeftButton, {}, pointAt({1, 1}));
        QTest::mouseMove(&view, pointAt({5, 3}));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, pointAt({5, 3}));
        QCOMPARE(std::ranges::count(view.base().locks.values(), 1), 15);
        Maker::click(maker.sheet(), "Done locking");
        maker.pressAndWait("Make levels");
        forEachCell({{1, 1}, {5, 3}}, [&](Cell cell) {
            QVERIFY(maker.offer(7).level.board->at(cell) == game.levels[0]->at(cell));
        });
    }

    void aDamagedModelIsRefusedAndANewOneIsTrainedBesideTheGame() {
        Reviewer maker;
        const QString path = maker.pathOf("vaults.understudy");
        must(saveGame(vaultGame(), path));
        must(replaceFile(modelPathOf(path), "Understudy model, or what is left of it"));
        maker.window().open(path);
        maker.open();
        Maker::click(maker.offerCard(1), "Reject");
        Maker::typeNumber(maker.sheet(), "How many", 1);
        Maker::pickOption(maker.sheet(), "How to make them", 1);
        maker.pressAndWait("Make levels");
        QVERIFY(showsWords(maker.sheet(), "the model is damaged. Press Start afresh"));

        Maker::click(maker.sheet(), "Start afresh");
        waitForBots([&] { return maker.sheet().forge().status().startsWith("Round"); });
        QVERIFY(!widgetNamed<LossChart>(maker.sheet(), "Losses").accessibleDescription().isEmpty());
        maker.pressAndWait("Stop");
        QVERIFY(showsWords(maker.sheet(), "Train goes on from there"));
        const levels::Model model =
            must(levels::modelIn(must(readFile(maker.pathOf("vaults.understudy-model")))));
        QVERIFY(model.rounds >= 100);
        QCOMPARE(model.spurned.size(), 1U);
        {
            const Replies replies{"Keep it"};
            Maker::click(maker.sheet(), "Start afresh");
            QVERIFY(replies.told().contains("Forget all that the network has learned?"));
            QVERIFY(maker.sheet().forge().work() == LevelForge::Work::None);
        }
        maker.pressAndWait("Make levels");
        QVERIFY(maker.offerCard(7).isVisible());
    }

    void theGraphIsShownOverTheBoardAndFollowsAnEdit() {
        Maker maker(vaultGame({{"#######", "#@   .#", "#######"}}));
        const QImage plain = maker.stage().grab().toImage();
        const WayOverlay& overlay = *maker.window().findChild<WayOverlay*>();
        const auto sealed = [&] { return overlay.map().value_or(levels::WayMap{}).sealed.size(); };
        maker.type(Qt::Key_F9);
        waitForBots([&] { return overlay.map().has_value(); });
        QVERIFY(maker.stage().grab().toImage() != plain);
        QCOMPARE(sealed(), 0U);
        QVERIFY(
            maker.studio().document().send(Edit(edit::Paint{0, {wallOf(maker.session().game())}, {{3, 1}}})));
        waitForBots([&] { return sealed() > 0; });
    }
};

UNDERSTUDY_SUITE(MoreLevelsTest)

} // namespace understudy

#include "more_levels_test.moc"
