#include "app/files/data_folder.h"
#include "app/files/game_file.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <csignal>

namespace understudy {
namespace {

void passSafetySeconds(Maker& maker, int seconds) {
    for (int second = 0; second < seconds; ++second) {
        Q_EMIT maker.window().findChild<SafetyClock*>()->secondPassed();
        maker.window().findChild<Autosave*>()->waitForDisk();
        QCoreApplication::processEvents();
    }
}

Game retitled(Game game, const std::string& title) {
    game.title = title;
    return game;
}

void retitleOpenGame(Maker& maker, const std::string& title) {
    const Game& game = maker.session().game();
    need(maker.studio().document().send(Edit{edit::Describe{title, game.presentation, game.counters}}),
         "The title was refused");
}

QFileInfoList recoveryCopies() { return recoveryFolder().entryInfoList({"*.understudy"}); }

Game onlyRecoveryCopy() {
    need(recoveryCopies().size() == 1, "There is not just one recovery copy");
    return must(loadGame(recoveryCopies().first().filePath()));
}

QString openCourtFile(Maker& maker) {
    QString path = maker.pathOf("court.understudy");
    must(saveGame(court(), path));
    maker.window().showGame({court(), path});
    return path;
}

/// In another window, which then ends without a word: retitles the court, and waits for the autosave.
void crashAfterRetitling(Maker& maker, const QString& path, const std::string& title) {
    MainWindow crashing(maker.clock());
    crashing.showGame({court(), path});
    crashing.studio()->document().send(Edit{edit::Describe{title, {}, court().counters}});
    crashing.keeper().rescue();
}

/// Comes back to the gallery, as at the next start.
void revisitGallery(Maker& maker) {
    maker.window().showGame({court(), {}});
    maker.click("Games");
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void constantEditingDoesNotPutAutosaveOff() {
        Maker maker(court());
        passSafetySeconds(maker, 30);
        QVERIFY(recoveryCopies().isEmpty());
        for (int second = 1; second <= 30; ++second) {
            retitleOpenGame(maker, std::to_string(second));
            passSafetySeconds(maker, 1);
        }
        QVERIFY(onlyRecoveryCopy() == maker.session().game());
    }

    void autosaveLeavesTheFileAloneAndSavingRemovesTheCopy() {
        Maker maker;
        const QString path = openCourtFile(maker);
        retitleOpenGame(maker, "Mine");
        passSafetySeconds(maker, 30);
        QVERIFY(must(loadGame(path)) == court());
        QCOMPARE(onlyRecoveryCopy().title, "Mine");

        maker.click("Save");
        QVERIFY(maker.sees("Saved \"court\""));
        passSafetySeconds(maker, 30);
        QVERIFY(recoveryCopies().isEmpty());
        QVERIFY(!maker.sees("Saved \"") && !maker.sees("changed somewhere else"));
    }

    void undoingEverythingOrClosingRemovesTheCopy() {
        Maker maker(court());
        retitleOpenGame(maker, "Mine");
        passSafetySeconds(maker, 30);
        maker.click("Undo");
        passSafetySeconds(maker, 30);
        QVERIFY(recoveryCopies().isEmpty());

        maker.click("Redo");
        passSafetySeconds(maker, 30);
        QCOMPARE(onlyRecoveryCopy().title, "Mine");
        const Replies replies{"Don't save"};
        QVERIFY(maker.window().close());
        maker.window().keeper().rescue();
        QVERIFY(recoveryCopies().isEmpty());
    }

    void aFailingAutosaveIsToldOnceAndTriedAgain() {
        Maker maker(court());
        QDir(maker.pathOf("data")).removeRecursively();
        writeText(maker.pathOf("data"), "a file is in the way");
        retitleOpenGame(maker, "Mine");
        passSafetySeconds(maker, 30);
        QVERIFY(maker.sees("remember to press Save"));
        maker.click("OK");
        passSafetySeconds(maker, 30);
        QVERIFY(!maker.sees("remember to press Save"));

        QVERIFY(QFile::remove(maker.pathOf("data")));
        passSafetySeconds(maker, 30);
        QCOMPARE(onlyRecoveryCopy().title, "Mine");
    }

    void leavingTheWindowSavesAtOnce() {
        Maker maker(court());
        retitleOpenGame(maker, "Mine");
        QEvent away(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&maker.window(), &away);
        passSafetySeconds(maker, 1);
        QCOMPARE(onlyRecoveryCopy().title, "Mine");
    }

    void crashedWorkComesBackAndIsKeptUntilSaved() {
        Maker maker;
        crashAfterRetitling(maker, {}, "<b>Mine</b>");
        revisitGallery(maker);
        QVERIFY(maker.sees("unsaved work on \"<b>Mine</b>\" from "));
        maker.click("Bring it back");
        QCOMPARE(maker.session().game().title, "<b>Mine</b>");
        QVERIFY(maker.window().isWindowModified());
        passSafetySeconds(maker, 30);
        QVERIFY(onlyRecoveryCopy() == maker.session().game());

        const Replies replies{maker.pathOf("mine")};
        maker.click("Save");
        passSafetySeconds(maker, 1);
        QVERIFY(recoveryCopies().isEmpty());
    }

    void crashedWorkIsOfferedWithItsOwnGameOnly() {
        Maker maker;
        const QString path = openCourtFile(maker);
        maker.click("Games");
        crashAfterRetitling(maker, path, "Mine");
        maker.window().showGame({court(), {}});
        QVERIFY(!maker.sees("unsaved work"));
        maker.window().showGame({court(), path});
        maker.click("Bring it back");
        maker.click("Save");
        QCOMPARE(must(loadGame(path)).title, "Mine");
    }

    void aNoticeIsOneTabAway() {
        Maker maker;
        const QString path = openCourtFile(maker);
        crashAfterRetitling(maker, path, "Mine");
        maker.click("Games");
        maker.type(Qt::Key_Tab);
        maker.type(Qt::Key_Return);
        QCOMPARE(maker.session().game().title, "Mine");

        QVERIFY(QFile::remove(path));
        passSafetySeconds(maker, 1);
        maker.type(Qt::Key_Tab);
        maker.type(Qt::Key_Space);
        QCOMPARE(must(loadGame(path)).title, "Mine");
    }

    void recoveredWorkDoesNotReplaceALaterSaveUnasked() {
        Maker maker;
        const QString path = openCourtFile(maker);
        crashAfterRetitling(maker, path, "Earlier");
        retitleOpenGame(maker, "Later");
        maker.click("Save");
        maker.click("Games");
        maker.click("Bring it back");
        const Replies replies{"Cancel"};
        maker.click("Save");
        QVERIFY(replies.allGiven());
        QCOMPARE(must(loadGame(path)).title, "Later");
    }

    void aDamagedCopyDoesNoHarmAndGoesOnlyWhenAskedTwice() {
        Maker maker;
        crashAfterRetitling(maker, {}, "Mine");
        writeText(recoveryCopies().at(0).filePath(), courtText().substr(0, 90));
        revisitGallery(maker);
        const Replies replies{"OK", "Keep it", "Throw it away"};
        maker.click("Bring it back");
        QVERIFY(replies.told().contains("that copy cannot be opened"));
        maker.click("Throw it away");
        QCOMPARE(recoveryCopies().size(), 1);
        maker.click("Throw it away");
        QVERIFY(recoveryFolder().isEmpty() && !maker.sees("unsaved work"));
    }

    void anotherWindowsWorkIsNotOffered() {
        Maker maker;
        RecoveryCopy theirs;
        must(theirs.write(court(), {"Theirs"}));
        revisitGallery(maker);
        QVERIFY(!maker.sees("unsaved work"));
        QCOMPARE(recoveryCopies().size(), 1);
    }

    void dontSaveCanBeTakenBack() {
        Maker maker(court());
        retitleOpenGame(maker, "Mine");
        const Replies replies{"Don't save"};
        maker.click("Games");
        maker.click("Bring them back");
        QCOMPARE(maker.session().game().title, "Mine");
        QVERIFY(maker.window().isWindowModified());
    }

    void aChangedFileCanBeLoadedAndThatTakenBack() {
        Maker maker;
        const QString path = openCourtFile(maker);
        retitleOpenGame(maker, "Mine");
        must(saveGame(retitled(court(), "Theirs"), path));
        passSafetySeconds(maker, 1);
        maker.click("Load the new one");
        QCOMPARE(maker.session().game().title, "Theirs");
        QVERIFY(!maker.window().isWindowModified() && !maker.sees("changed somewhere else"));
        maker.click("Bring them back");
        QCOMPARE(maker.session().game().title, "Mine");
        maker.click("Keep mine");
        passSafetySeconds(maker, 5);
        QVERIFY(!maker.sees("changed somewhere else"));
        QCOMPARE(must(loadGame(path)).title, "Theirs");
    }

    void savingOverAChangedFileAsks_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("onDisk");
        QTest::addColumn<QString>("inWindow");
        QTest::newRow("cancel") << "Cancel"
                                << "Theirs"
                                << "Mine";
        QTest::newRow("keep") << "Keep mine"
                              << "Mine"
                              << "Mine";
        QTest::newRow("load") << "Load the new one"
                              << "Theirs"
                              << "Theirs";
        QTest::newRow("both") << "Save mine as another"
                              << "Theirs"
                              << "Mine";
    }

    void savingOverAChangedFileAsks() {
        QFETCH(const QString, answer);
        Maker maker;
        const QString path = openCourtFile(maker);
        retitleOpenGame(maker, "Mine");
        must(saveGame(retitled(court(), "Theirs"), path));
        const Replies replies{answer, maker.pathOf("other")};
        maker.click("Save");
        QTEST(QString::fromStdString(must(loadGame(path)).title), "onDisk");
        QTEST(QString::fromStdString(maker.session().game().title), "inWindow");
        QCOMPARE(QFile::exists(maker.pathOf("other.understudy")), answer.contains("another"));
    }

    void aGameWhoseFileIsDeletedIsUnsavedWork() {
        Maker maker;
        const QString path = openCourtFile(maker);
        QVERIFY(QFile::remove(path));
        const Replies replies{"Cancel"};
        QVERIFY(!maker.window().close());
        QVERIFY(maker.sees("moved or deleted"));
        passSafetySeconds(maker, 30);
        QVERIFY(onlyRecoveryCopy() == court());
        maker.click("Save it again");
        QVERIFY(must(loadGame(path)) == court());
        QVERIFY(!maker.sees("moved or deleted"));
    }

    void aGameWhoseFileIsEmptiedIsUnsavedWork() {
        Maker maker;
        writeText(openCourtFile(maker), "");
        passSafetySeconds(maker, 1);
        QVERIFY(maker.sees("will not open") && maker.window().isWindowModified());
    }

#ifdef Q_OS_UNIX
    void aGameOpenInAnotherProgramWarnsUntilThatEnds_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("crashed") << SIGKILL;
        QTest::newRow("told to stop") << SIGTERM;
    }

    void aGameOpenInAnotherProgramWarnsUntilThatEnds() {
        QFETCH(const int, signal);
        Maker maker;
        const QString path = maker.pathOf("court.understudy");
        must(saveGame(court(), path));
        QProcess other;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", maker.pathOf("config"));
        other.setProcessEnvironment(environment);
        other.start(UNDERSTUDY_PROGRAM, {path});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryFolder().entryList({"*.lock"}).isEmpty(), 120'000);
        maker.window().showGame({court(), path});
        QVERIFY(maker.sees("open in another window"));

        // With its file gone, its game is unsaved work.
        QVERIFY(QFile::remove(path));
        ::kill(static_cast<pid_t>(other.processId()), signal);
        QVERIFY(other.waitForFinished(-1));
        passSafetySeconds(maker, 1);
        QVERIFY(!maker.sees("open in another window"));
        if (signal == SIGTERM)
            QVERIFY(onlyRecoveryCopy() == court());
    }
#endif
};

UNDERSTUDY_SUITE(NothingLostTest)

} // namespace understudy

#include "nothing_lost_test.moc"
