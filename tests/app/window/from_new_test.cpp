#include "app/files/game_file.h"
#include "app/window/play/player_window.h"
#include "tests/app/window/board_maker.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// Holds Right in the player's window until the level is over.
void walkToTheEnd(Maker& maker) {
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_Right);
    maker.wait(2 * ticksPerSecond);
    QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Right);
}

PlayerWindow& openedPlayer(Maker& maker) {
    auto* player = maker.window().findChild<PlayerWindow*>();
    need(player != nullptr && QTest::qWaitForWindowActive(player), "The player did not open");
    return *player;
}

void askAboutRight(Maker& maker) {
    maker.wait(2 * ticksPerSecond);
    maker.type(Qt::Key_Right);
    maker.waitForQuestion();
}

void checkTheSavedGame(const Maker& maker) {
    const Game game = must(loadGame(maker.pathOf("mine.understudy")));
    QVERIFY(maker.session().game() == game);
    QCOMPARE(game.levels.size(), 2U);
    QVERIFY(game.kinds.back().artwork);
    const QString painted = QString::fromStdString(game.kinds.back().name);
    QVERIFY2(maker.rules().contains("When the hero touches the " + painted + ", you win."),
             qPrintable(maker.rules()));
}

} // namespace

/// A game of two levels, from New to its ending: paint, place, teach, save, reopen, win.
class FromNewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void byMouse() {
        BoardMaker maker;
        maker.click("New game");
        maker.click("New thing");
        Maker::click(frontDialog(), "Paint one");
        auto& easel = widgetNamed<Easel>(frontDialog(), "Easel");
        QTest::mouseClick(&easel, Qt::LeftButton, {}, easel.rectOf({3, 3}).center());
        Maker::click(frontDialog(), "Done");
        returnTo(maker);
        const std::string prize = maker.session().game().kinds.back().name;
        for (const int distance : {2, 5}) {
            if (distance == 5)
                maker.click("New level");
            maker.pickKind(prize);
            maker.clickAt({3 + distance, 4});
            maker.pickKind("hero");
            maker.clickAt({3, 4});
        }

        maker.pickLevel(0);
        maker.click("Play");
        maker.waitForQuestion();
        maker.click("Done");
        askAboutRight(maker);
        maker.drag(maker.thing("hero"), {1, 0});
        maker.click("Done");
        askAboutRight(maker);
        maker.click("Win");
        maker.click("Done");
        {
            const Replies replies{maker.pathOf("mine")};
            maker.click("Save");
        }
        maker.click("Games");
        maker.click("mine");
        checkTheSavedGame(maker);

        maker.click("Whole game");
        const PlayerWindow& player = openedPlayer(maker);
        Maker::click(player, "Play");
        walkToTheEnd(maker);
        Maker::click(player, "Next level");
        walkToTheEnd(maker);
        QCOMPARE(player.player().screen(), Player::Screen::GameWon);
    }

    void byKeyboardAlone() {
        BoardMaker maker;
        pressByKey("New game");
        pressByKey("New thing");
        frontDialog();
        pressByKey("Paint one");
        frontDialog();
        typeKeys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Space});
        pressByKey("Done");
        returnTo(maker);
        const QString prize = QString::fromStdString(maker.session().game().kinds.back().name);
        const auto place = [&](const QString& kind, Cell cell) {
            pickByKey("Things", kind);
            tabTo(spokenName(maker.view()));
            maker.walkTo(cell);
            typeKey(Qt::Key_Space);
        };
        for (const int distance : {2, 5}) {
            if (distance == 5)
                pressByKey("New level");
            place(prize, {3 + distance, 4});
            place("hero", {3, 4});
        }

        pickByKey("Levels", "Level 1");
        typeKey(Qt::Key_P, Qt::ControlModifier);
        maker.waitForQuestion();
        pressByKey("Done");
        askAboutRight(maker);
        typeKey(Qt::Key_Tab);
        QVERIFY(maker.stage().accessibleDescription().endsWith("hero"));
        typeKeys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Return});
        askAboutRight(maker);
        pressByKey("Win");
        pressByKey("Done");
        {
            const Replies replies{maker.pathOf("mine")};
            typeKey(Qt::Key_S, Qt::ControlModifier);
        }
        returnTo(maker);
        typeKey(Qt::Key_W, Qt::ControlModifier);
        pressByKey("mine");
        checkTheSavedGame(maker);

        typeKey(Qt::Key_F5);
        const PlayerWindow& player = openedPlayer(maker);
        for (int level = 0; level < 2; ++level) {
            typeKey(Qt::Key_Return);
            walkToTheEnd(maker);
        }
        QCOMPARE(player.player().screen(), Player::Screen::GameWon);
    }
};

UNDERSTUDY_SUITE(FromNewTest)

} // namespace understudy

#include "from_new_test.moc"
