#include "app/files/game_file.h"
#include "app/window/share/clip_dialog.h"
#include "app/window/share/share_dialog.h"
#include "core/actions/wording.h"
#include "core/format/game_text.h"
#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QImageReader>

namespace understudy {
namespace {

template <typename Dialog> Dialog& dialogOver(Maker& maker) {
    for (auto* dialog : maker.window().findChildren<Dialog*>())
        if (dialog->isVisible())
            return *dialog;
    throw std::runtime_error("That dialog is not open.");
}

void awaitWordsIn(const QWidget& dialog, const QString& words) {
    constexpr int patience = 200'000;
    need(QTest::qWaitFor([&] { return showsWords(dialog, words); }, patience), "It never said: " + words);
}

/// Presses the dialog's main button, and types the path into the file dialog.
void makeFileAt(MakingDialog& dialog, const QString& path) {
    Maker::click(dialog, "Make the");
    QFileDialog* files = dialog.findChildren<QFileDialog*>().last();
    files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(files)->accept();
}

ShareDialog& openShare(Maker& maker) {
    maker.click("Share");
    return dialogOver<ShareDialog>(maker);
}

ClipDialog& openClip(Maker& maker) {
    Maker::click(openShare(maker), "save a clip");
    return dialogOver<ClipDialog>(maker);
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { qunsetenv("UNDERSTUDY_WEB_PLAYER"); }

    void aSharedPageOpensAsACopyOfTheGameWithItsDemonstrations() {
        Game game = taughtStarter("sokoban");
        game.title = "Crates 1.5";
        Maker maker(game);
        ShareDialog& dialog = openShare(maker);
        awaitWordsIn(dialog, "found nothing that is still to be taught");
        makeFileAt(dialog, maker.pathOf("Crates 1.5"));
        awaitWordsIn(dialog, "“Crates 1.5.html” is ready.");
        Maker::click(dialog, "Close");

        maker.window().open(maker.pathOf("Crates 1.5.html"));
        QVERIFY(!game.demonstrations.empty());
        QVERIFY(maker.session().game() == must(readGame(writeGame(game))));
        // So Save asks where, and the page stays a page.
        QCOMPARE(maker.studio().document().path(), "");
        QVERIFY(maker.sees("This is your own copy"));
        ShareDialog& again = openShare(maker);
        Maker::click(again, "Make the");
        QVERIFY(!QFile::exists(again.findChild<QFileDialog*>()->selectedFiles().front()));
    }

    void itSaysBeforehandHowManyEventsAreUntaught() {
        Game game = taughtStarter("sokoban");
        std::erase_if(game.rules, [&](const Rule& rule) {
            return describe(rule.trigger, game).text().find("crate runs into the wall") != std::string::npos;
        });
        QCOMPARE(game.rules.size() + 1, taughtStarter("sokoban").rules.size());
        Maker maker(game);
        const ShareDialog& dialog = openShare(maker);
        awaitWordsIn(dialog, "1 thing that can happen has no rule yet");
        QVERIFY(showsWords(dialog, "crate"));
    }

    void withoutThePlayerItNamesTheCommand() {
        Maker maker(court());
        qputenv("UNDERSTUDY_WEB_PLAYER", maker.pathOf("nowhere").toLocal8Bit());
        const ShareDialog& dialog = openShare(maker);
        QCOMPARE(widgetNamed<QLineEdit>(dialog, "command").text(), "./run export");
        QVERIFY(!findButton(dialog, "Make the page")->isEnabled());
    }

    void aPageThatCannotBeWrittenCanBeTriedElsewhere() {
        Maker maker(court());
        ShareDialog& dialog = openShare(maker);
        QVERIFY(QFile::link(maker.pathOf("gone/page.html"), maker.pathOf("link.html")));
        makeFileAt(dialog, maker.pathOf("link.html"));
        awaitWordsIn(dialog, "the page was not written");
        makeFileAt(dialog, maker.pathOf("page"));
        awaitWordsIn(dialog, "is ready.");
        QVERIFY(!showsWords(dialog, "not written"));
    }

    void aClipShowsWhatWasPlayed() {
        Maker maker(taughtStarter("breakout"));
        maker.click("Play");
        maker.wait(200);
        ClipDialog& dialog = openClip(maker);
        QVERIFY(widgetNamed<QRadioButton>(dialog, "What I played").isChecked());
        makeFileAt(dialog, maker.pathOf("mine"));
        awaitWordsIn(dialog, "“mine.gif” is ready.");
        QCOMPARE(QImageReader(maker.pathOf("mine.gif")).imageCount(), ((maker.session().tick() + 2) / 3) + 8);
    }

    void beforeAnyPlayABotMakesTheClip() {
        Maker maker(taughtStarter("sokoban"));
        ClipDialog& dialog = openClip(maker);
        QVERIFY(!findButton(dialog, "What I played")->isEnabled());
        makeFileAt(dialog, maker.pathOf("bot.gif"));
        awaitWordsIn(dialog, "is ready.");
        QCOMPARE(maker.session().tick(), 0);
    }

    void aLevelThatNoBotWinsGivesNoClip() {
        Maker maker(court());
        ClipDialog& dialog = openClip(maker);
        makeFileAt(dialog, maker.pathOf("bot.gif"));
        awaitWordsIn(dialog, "No bot won level 1");
        QVERIFY(!QFile::exists(maker.pathOf("bot.gif")));
    }
};

UNDERSTUDY_SUITE(SharingTest)

} // namespace understudy

#include "sharing_test.moc"
