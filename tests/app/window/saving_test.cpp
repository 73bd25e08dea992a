#include "app/files/game_file.h"
#include "app/window/gallery/recent_games.h"
#include "app/window/look/theme.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

#include <QApplication>

namespace understudy {

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aSavedGameComesBackFromTheGallery() {
        Maker maker(court());
        teachLeftKey(maker);
        const Game taught = maker.session().game();
        QVERIFY(maker.window().isWindowModified());
        const Replies replies{maker.pathOf("bat & ball")};
        maker.click("Save");
        QVERIFY(!maker.window().isWindowModified());
        QVERIFY(loadGame(maker.pathOf("bat & ball.understudy")).value() == taught);

        maker.click("Games");
        QCOMPARE(findButton(maker.window(), "bat & ball")->text(), "bat && ball");
        maker.click("bat & ball");
        QVERIFY(maker.session().game() == taught);
    }

    void nothingIsAskedWhenNothingWouldBeLost() {
        Maker maker(court());
        const Replies none{};
        maker.click("Play");
        maker.waitForQuestion();
        maker.click("Games");
        QVERIFY(!maker.window().studio());
    }

    void unsavedWorkIsNotLostUnasked() {
        Maker maker(court());
        teachLeftKey(maker);
        writeText(maker.pathOf("other.understudy"), courtText());
        const Replies replies{"Cancel", "Cancel", maker.pathOf("other.understudy"), "Cancel", "Don't save"};
        QVERIFY(!maker.window().close());
        maker.click("Games");
        useShortcut(maker, Qt::Key_O);
        QVERIFY(maker.rules().contains("When you press Left"));

        maker.click("Games");
        QVERIFY(replies.allGiven());
        QVERIFY(replies.told().contains("save \"Court\""));
        QVERIFY(!maker.window().studio());
    }

    void closingCanSaveFirst() {
        Maker maker(court());
        teachLeftKey(maker);
        const Replies replies{"Save", maker.pathOf("mine")};
        QVERIFY(maker.window().close());
        QVERIFY(loadGame(maker.pathOf("mine.understudy")).value() == maker.session().game());
    }

    void aBrokenFileLeavesTheOpenGameAsItWas() {
        Maker maker(court());
        teachLeftKey(maker);
        writeText(maker.pathOf("cut.understudy"), courtText().substr(0, 90));
        const Replies replies{maker.pathOf("cut.understudy"), "OK"};
        useShortcut(maker, Qt::Key_O);
        QVERIFY2(replies.told().contains("cut.understudy"), qPrintable(replies.told()));
        QVERIFY(maker.rules().contains("When you press Left"));
        QVERIFY(recentGames().isEmpty());
    }

    void aFailedSaveSaysSoAndKeepsTheGameOpen() {
        Maker maker;
        maker.window().showGame({court(), maker.pathOf("gone/court.understudy")});
        teachLeftKey(maker);
        const Replies replies{"Save", "OK"};
        maker.click("Games");
        QVERIFY(replies.told().contains("was not saved"));
        QVERIFY(maker.window().studio() && maker.window().isWindowModified());
    }

    void aRecentGameThatIsGoneSaysSoAndLeavesTheList() {
        Maker maker;
        maker.window().showGame({court(), maker.pathOf("moved.understudy")});
        maker.click("Games");
        const Replies replies{"OK"};
        maker.click("moved");
        QVERIFY(replies.told().contains("not there any more"));
        QVERIFY(!maker.sees("moved"));
    }

    void theChosenThemeIsRemembered() {
        Maker maker;
        const int light = QApplication::palette().window().color().lightness();
        for (QAction* action : maker.window().findChildren<QAction*>())
            if (action->text() == "&Dark")
                action->trigger();
        QVERIFY(QApplication::palette().window().color().lightness() < light / 2);
        QCOMPARE(savedTheme(), Theme::Dark);
        chooseTheme(Theme::System);
        QCOMPARE(QApplication::palette().window().color().lightness(), light);
    }
};

UNDERSTUDY_SUITE(SavingTest)

} // namespace understudy

#include "saving_test.moc"
