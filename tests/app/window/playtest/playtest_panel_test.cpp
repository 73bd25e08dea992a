#include "app/window/look/words.h"
#include "app/window/playtest/bot_settings.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/app/window/playtest/playtest_maker.h"
#include "tests/app/window/typist.h"
#include "tests/support/quests.h"
#include "tests/support/suite.h"

#include <QThreadPool>

namespace understudy {
namespace {

/// The ball bounces and the paddle moves, but nothing is known of the pit, of winning or of losing.
Game halfTaughtBreakout() {
    const std::string lesson = starterLesson("breakout");
    const std::size_t cut = lesson.rfind('\n', lesson.find("Now let the ball drop"));
    return must(teach(starterBoard("breakout"), lesson.substr(0, cut)));
}

edit::Paint painting(const Maker& maker, const std::string& kind, std::size_t level, Cell cell) {
    return {level, {maker.session().game().kindNamed(kind).value()}, {cell}};
}

bool offersToTeach(const PlaytestMaker& maker, const QString& words) {
    return showsWords(maker.panel().sightings(), words);
}

} // namespace

class PlaytestPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUntaughtEventOfHalfTaughtBreakoutIsTaughtFromTheReport() {
        PlaytestMaker maker(halfTaughtBreakout(), 2);
        const QString rulesBefore = maker.rules();
        maker.playtest();
        QVERIFY(maker.sees("This game has no goal yet"));
        QVERIFY(!maker.run().shown()->isWon());

        Maker::click(maker.panel().sightings(), "pit");
        QCOMPARE(maker.question().about.event.cause, Cause::Touch);
        QCOMPARE(maker.question().about.event.other.kind, maker.thing("pit").kind);
        QVERIFY(!maker.panel().isVisible());
        maker.pickTool("Lose");
        maker.click("Done");
        QVERIFY(maker.rules().contains("pit, you lose"));
        QVERIFY(maker.session().isAsking());
        QVERIFY(maker.sees("The game has changed since this playtest."));
        QVERIFY(!offersToTeach(maker, "pit"));

        maker.click("Undo");
        QCOMPARE(maker.rules(), rulesBefore);
        maker.pickTool("Lose");
        maker.click("Done");
        maker.playtest("Playtest again");
        QVERIFY(!maker.sees("The game has changed"));
        QVERIFY(!offersToTeach(maker, "pit"));
        QVERIFY(maker.sees("Where they lost"));
    }

    void anEventIsAskedAboutOnTheLevelWhereABotCameToIt() {
        PlaytestMaker maker(quest({"@ o", "@ xo"}), 2);
        maker.playtest();
        maker.editAndWait(edit::MoveLevel{1, 0});
        maker.pickLevel(1);
        Maker::click(maker.panel().sightings(), "ran into the crate");
        QCOMPARE(maker.session().level(), std::optional<std::size_t>(0));
        QCOMPARE(maker.question().about.event.mover.cell(), Cell(1, 0));
        maker.use("Delete", maker.thing("crate"));
        maker.click("Done");
        QVERIFY(maker.sees("No crate is left"));
        maker.click("Done");
        waitForBots([&] { return !maker.run().isRechecking(); });
        QVERIFY(maker.sees("Level 1: Can be won"));
    }

    void anEventThatAnEditHasPutAnEndToSaysSo() {
        PlaytestMaker maker(quest({"@ xo"}), 2);
        maker.playtest();
        maker.editAndWait(edit::Erase{0, {{2, 0}}});
        Maker::click(maker.panel().sightings(), "ran into the crate");
        QVERIFY(!maker.session().question());
        QVERIFY(maker.sees("no longer lead there"));
    }

    void eachLevelGetsAVerdictAReasonAndADifficulty() {
        PlaytestMaker maker(quest({"@.o", "@_.o"}), 2);
        maker.playtest();
        QVERIFY(maker.sees("The bots won 1 of 2 levels."));
        QVERIFY(maker.verdictRow(0).contains("Won: "));
        QVERIFY(maker.sees("A bot won it"));
        QVERIFY(maker.sees("Difficulty: "));

        Maker::pickRow(maker.panel(), "Verdicts", 1);
        QCOMPARE(maker.session().level(), std::optional<std::size_t>(1));
        QVERIFY(maker.sees(textOf(maker.run().shown()->report->reason)));
        QVERIFY(!maker.sees("Watch it win"));
        QCOMPARE(maker.warningOn(1), "");
    }

    void eachSortOfMarkOnTheStageCanBeTurnedOff() {
        PlaytestMaker maker(quest({"@ _ ."}), 2);
        maker.playtest();
        const auto colourAt = [&](int column) {
            return maker.stage().grab().toImage().pixel(maker.pointOf({{column, 0}, {}}));
        };
        const QRgb visited = colourAt(1);
        maker.click("Where the bots went");
        QVERIFY(colourAt(1) != visited);
        const QRgb deadly = colourAt(2);
        maker.click("Where they lost");
        QVERIFY(colourAt(2) != deadly);
        const QImage framed = maker.stage().grab().toImage();
        maker.click("Out of reach (1)");
        QVERIFY(maker.stage().grab().toImage() != framed);
    }

    void aRuleThatNeverFiredLeadsToItsCardAndTheReportIsKept() {
        PlaytestMaker maker(quest({"@.o"}), 2);
        maker.playtest();
        QVERIFY(!showsWords(maker.panel().idleRules(), "dot"));
        Maker::click(maker.panel().idleRules(), "pit");
        QVERIFY(!maker.panel().isVisible());
        QCOMPARE(maker.card("pit").property("look").toString(), "fresh");

        const bots::LevelReport* report = maker.run().shown()->report.get();
        maker.playtest();
        QVERIFY(maker.sees("Watch it win"));
        QCOMPARE(maker.run().shown()->report.get(), report);
    }

    void aGameWithNoRulesIsToldWhatItLacksAndStillHasSomethingToTeach() {
        PlaytestMaker maker(court(), 1);
        maker.type(Qt::Key_F6);
        waitForBots([&] { return maker.run().state() == PlaytestRun::State::Finished; });
        QVERIFY(maker.sees("no goal"));
        QVERIFY(maker.sees("no keys"));
        Maker::click(maker.panel().sightings().findChild<QPushButton*>());
        QCOMPARE(maker.question().about.event.cause, Cause::Start);
    }

    void cancelKeepsWhatWasFound() {
        PlaytestMaker maker(gameThatKeepsBotsBusy(), BotSettings::mostSeconds);
        maker.click("Playtest");
        waitForBots([&] { return maker.run().playing() == 1; });
        QVERIFY(widgetNamed<QProgressBar>(maker.panel(), "progress").isVisible());
        maker.playtest("Cancel");
        QVERIFY(maker.sees("Stopped after 1 of 3 levels."));
        QVERIFY(maker.verdictRow(0).contains("Won"));
        QVERIFY(maker.verdictRow(1).contains("Not sure"));
        QVERIFY(maker.verdictRow(2).contains("Not played yet"));
        QVERIFY(maker.sees("Watch it win"));
    }

    void closingTheGameStopsTheBots() {
        PlaytestMaker maker(gameThatKeepsBotsBusy(), BotSettings::mostSeconds);
        maker.click("Playtest");
        waitForBots([&] { return maker.run().playing() == 1; });
        const QPointer<Studio> studio(&maker.studio());
        maker.click("Games");
        QVERIFY(studio.isNull());
        waitForBots([] { return qApp->findChild<QThreadPool*>("jobs")->activeThreadCount() == 0; });
    }

    void aLevelThatStopsBeingWinnableIsMarkedUntilItIsMended() {
        PlaytestMaker maker(quest({"@ o", "@  o"}), 2);
        maker.playtest();
        maker.click("Back to the rules");
        maker.editAndWait(painting(maker, "pit", 1, {1, 0}));
        QCOMPARE(maker.warningOn(0), "");
        QVERIFY(!maker.warningOn(1).isEmpty());
        QVERIFY(findButton(maker.window(), "Playtest")->toolTip().contains("not won any more"));

        maker.editAndWait(edit::MoveLevel{1, 0});
        QVERIFY(!maker.warningOn(0).isEmpty());
        QCOMPARE(maker.warningOn(1), "");
        maker.editAndWait(edit::Erase{0, {{1, 0}}});
        QCOMPARE(maker.warningOn(0), "");
    }

    void theQuietCheckSearchesOnlyWhenTheKeptProofFails() {
        PlaytestMaker maker(quest({"@ o   "}), 2);
        maker.playtest();
        const bots::LevelReport first = *maker.run().shown()->report;
        maker.editAndWait(painting(maker, "dot", 0, {1, 0}));
        QVERIFY(maker.run().shown()->isWon());
        QCOMPARE(maker.run().shown()->report->seconds, 0);
        QCOMPARE(maker.run().shown()->report->difficulty, first.difficulty);

        maker.studio().document().send(Edit(painting(maker, "ball", 0, {5, 0})));
        maker.editAndWait(edit::Erase{0, {{2, 0}}});
        QVERIFY(maker.run().shown()->isWon());
        QVERIFY(bots::ticksOf(*maker.run().shown()->proof) > bots::ticksOf(first.plan));
    }

    void aThousandLevelsArePlayedAndCheckedAgain() {
        PlaytestMaker maker(quest(Rows(1000, "@.o")), 2);
        maker.playtest();
        QVERIFY(maker.sees(QString("The bots won all %L1 levels!").arg(1000)));
        maker.editAndWait(edit::DeleteKind{maker.thing("dot").kind});
        QVERIFY(std::ranges::all_of(maker.run().levels(), &LevelResult::isWon));
    }

    void theExpertsChoicesAreFoldedAwayAndRemembered() {
        PlaytestMaker maker(quest({"@o"}), 2);
        QCOMPARE(BotSettings::saved().forPlaytest().memoryBytes, std::size_t{1} << 30U);
        maker.playtest();
        QVERIFY(!maker.sees("Seconds for each level"));
        maker.click("For experts");
        Maker::pickOption(maker.panel(), "Bot for the playtest", static_cast<int>(bots::Bot::AStar));
        Maker::typeNumber(maker.panel(), "Seconds", 7);
        Maker::typeNumber(maker.panel(), "memory", 128);
        const bots::PlaytestOptions options = BotSettings::saved().forPlaytest();
        QCOMPARE(options.bot, bots::Bot::AStar);
        QCOMPARE(options.seconds, 7);
        QCOMPARE(options.memoryBytes, std::size_t{128} << 20U);
    }

    void tabComesToEveryControlOfThePanelAndEachHasAName() {
        PlaytestMaker maker(quest({"@.o", "@ xo"}), 2);
        maker.playtest();
        maker.click("Watch any bot");
        QSet<const QWidget*> stops;
        for (int tabs = 0; tabs < 100; ++tabs) {
            maker.type(Qt::Key_Tab);
            stops.insert(maker.window().focusWidget());
            QVERIFY(!spokenName(*maker.window().focusWidget()).isEmpty());
        }
        for (const QAbstractButton* button : maker.panel().findChildren<QAbstractButton*>())
            QVERIFY2(!button->isVisible() || stops.contains(button), qPrintable(button->accessibleName()));
    }
};

UNDERSTUDY_SUITE(PlaytestPanelTest)

} // namespace understudy

#include "playtest_panel_test.moc"
