#include "tests/app/window/playtest/playtest_maker.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

const World& botsWorld(const PlaytestMaker& maker) { return maker.botShow().stage().scene().world; }

/// How many cells to the right of the player the pit is seen.
int cellsToDanger(const PlaytestMaker& maker) {
    constexpr Cell middle = bots::Observation::middle;
    const auto& row = maker.desk().sightView()->observation().terrain.at(middle.y);
    return static_cast<int>(std::ranges::find(row, bots::Observation::Sight::Danger) - row.begin()) -
           middle.x;
}

} // namespace

class WatchingBotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWinIsWatchedAtNormalPaceWithItsKeysAndTheMakersPlayIsLeftAlone() {
        PlaytestMaker maker(quest({"@     o"}), 2);
        maker.studio().document().send(command::SetAsking{false});
        maker.tap(Qt::Key_Right);
        maker.playtest();
        const World own = maker.session().world();
        maker.click("Watch it win");
        QVERIFY(maker.botShow().stage().isVisible() && !maker.stage().isVisible());
        while (botsWorld(maker).tick == 0)
            maker.wait(1);
        QVERIFY(widgetNamed<KeyLights>(maker.window(), "keys").down().has(Key::Right));
        maker.wait(20);
        QCOMPARE(botsWorld(maker).tick, 21);

        maker.watchToTheEnd();
        QVERIFY(maker.sees("The bot won!"));
        maker.click("Watch again");
        QCOMPARE(botsWorld(maker).tick, 0);
        maker.type(Qt::Key_Escape);
        QVERIFY(maker.stage().isVisible() && maker.stage().hasFocus());
        QVERIFY(maker.session().world() == own);
    }

    void playingOrDrawingEndsTheShow() {
        PlaytestMaker maker(quest({"@     o"}), 2);
        maker.playtest();
        for (const char* button : {"Stop watching", "Play", "Draw"}) {
            maker.click("Watch it win");
            maker.click(button);
            QCOMPARE(maker.botShow().state(), BotShow::State::Off);
        }
    }

    void aBotFailsAmongEnemiesAndWinsWithThemLeftOut() {
        PlaytestMaker maker(quest({"@ gg o"}), 2);
        maker.playtest();
        maker.click("Watch any bot");
        Maker::pickOption(maker.panel(), "Bot to watch", static_cast<int>(bots::Bot::Jumper));
        maker.click("Watch it play");
        maker.watchToTheEnd();
        QVERIFY(maker.sees("The bot lost"));

        auto& kinds = widgetNamed<QListWidget>(maker.panel(), "leave out");
        QVERIFY(kinds.findItems("hero", Qt::MatchExactly).isEmpty());
        kinds.setCurrentItem(kinds.findItems("ghost", Qt::MatchExactly).at(0));
        QTest::keyClick(&kinds, Qt::Key_Space);
        maker.click("Watch it play");
        maker.watchToTheEnd();
        QVERIFY(maker.sees("The bot won!"));
        QVERIFY(maker.sees("No ghost"));
        QVERIFY(!maker.studio().document().hasUnsavedWork());
    }

    void theGridsFollowWhoeverIsPlaying() {
        PlaytestMaker maker(quest({"@   o _"}), 2);
        maker.playtest();
        maker.click("Watch any bot");
        maker.click("What a bot sees");
        QVERIFY(maker.desk().sightView()->isVisible());
        QCOMPARE(cellsToDanger(maker), 6);
        maker.studio().document().send(command::SetAsking{false});
        maker.stage().setFocus();
        maker.tap(Qt::Key_Right);
        QCOMPARE(cellsToDanger(maker), 5);
        maker.click("Watch it win");
        maker.watchToTheEnd();
        QCOMPARE(cellsToDanger(maker), 2);
        maker.click("Stop watching");
        QCOMPARE(cellsToDanger(maker), 5);
    }
};

UNDERSTUDY_SUITE(WatchingBotsTest)

} // namespace understudy

#include "watching_bots_test.moc"
