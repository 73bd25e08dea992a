#include "app/window/play/player_window.h"
#include "learning/levels/proving/trial.h"
#include "tests/app/window/playtest/playtest_maker.h"
#include "tests/support/suite.h"
#include "tests/support/vaults.h"

namespace understudy {

class EndlessPlayTest : public QObject {
    Q_OBJECT

    static PlayerWindow& playerOf(Maker& maker) {
        maker.click("Whole game");
        auto& window = *maker.window().findChild<PlayerWindow*>();
        need(QTest::qWaitForWindowActive(&window), "The player never came up");
        return window;
    }

    /// With the keys that a bot finds.
    static void win(Maker& maker, PlayerWindow& window) {
        const Player& player = window.player();
        const levels::Trial trial =
            levels::tryWithTeam({player.rules(), player.world()}, levels::moves::forMakersLevel, {});
        Maker::click(window, "Play");
        constexpr std::array arrows{std::pair(Key::Left, Qt::Key_Left), std::pair(Key::Right, Qt::Key_Right),
                                    std::pair(Key::Up, Qt::Key_Up), std::pair(Key::Down, Qt::Key_Down)};
        for (const bots::Move& move : trial.proof.value_or(bots::Plan{})) {
            for (const auto& [key, code] : arrows)
                if (move.act.tapped.has(key) || move.act.held.has(key))
                    QTest::keyClick(window.focusWidget(), code);
            maker.wait(move.ticks + 1);
        }
    }

private Q_SLOTS:
    void theNextLevelIsMadeWhileThisOneIsPlayed() {
        Maker maker(vaultGame());
        PlayerWindow& window = playerOf(maker);
        const Player& player = window.player();
        Maker::click(window, "Endless levels");
        QVERIFY(showsWords(window, "Making a new level"));
        waitForBots([&] { return player.screen() == Player::Screen::Ready && !player.wantsLevel(); });
        QVERIFY(showsWords(window, "Endless level 1"));
        const Shared<Board> first = player.world().origin->board;
        win(maker, window);
        Maker::click(window, "Next level");
        QVERIFY(showsWords(window, "Endless level 2"));
        QVERIFY(player.world().origin->board != first);
        QVERIFY(EndlessSupply::difficultyAfter(1) > EndlessSupply::difficultyAfter(0));
        QCOMPARE(EndlessSupply::difficultyAfter(1000), levels::Wish::hardest);

        Maker::click(window, "Title screen");
        QVERIFY(player.world().origin->board == maker.session().game().levels.front());
    }

    void aGameWithNoWinnableLevelSaysSo() {
        Maker maker(vaultGame({{"@#."}}));
        PlayerWindow& window = playerOf(maker);
        Maker::click(window, "Endless levels");
        waitForBots([&] { return showsWords(window, "The bots could not win any"); });
        Maker::click(window, "Back to the title");
        QVERIFY(window.player().screen() == Player::Screen::Title);
    }
};

UNDERSTUDY_SUITE(EndlessPlayTest)

} // namespace understudy

#include "endless_play_test.moc"
