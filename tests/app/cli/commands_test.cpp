#include "app/files/game_file.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace understudy {
namespace {

struct Finished {
    int status = 0;
    QString output;
    QString errors;
};

/// Runs the real program, with no display.
Finished runProgram(const QStringList& arguments, const QByteArray& input = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(UNDERSTUDY_PROGRAM, arguments);
    program.write(input);
    program.closeWriteChannel();
    program.waitForFinished(-1);
    return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1,
            program.readAllStandardOutput(), program.readAllStandardError()};
}

QString breakoutPath() { return UNDERSTUDY_SOURCE "/boards/breakout.understudy"; }

QString written(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes) {
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a test file");
    return file.fileName();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpAndVersionNeedNoDisplay() {
        QCOMPARE(runProgram({"--version"}).output, "understudy " UNDERSTUDY_VERSION "\n");
        const Finished help = runProgram({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("script") && help.output.contains("rules") &&
                help.output.contains("play"));
    }

    void badUsageIsStatusTwo() {
        for (const QStringList& arguments :
             {QStringList{"--fast"}, {"script"}, {"rules", "a", "b"}, {"dance", "a"}}) {
            const Finished finished = runProgram(arguments);
            QCOMPARE(finished.status, 2);
            QVERIFY(!finished.errors.isEmpty());
        }
    }

    void importSaysWhatTheNewLevelsStillNeed() {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game.understudy");
        must(saveGame(taughtStarter("sokoban"), game));
        const QString levels = written(folder, "levels.xsb", "#@$.#\n\n#$.#\n\n#@$#\n");
        const Finished done = runProgram({"import", game, levels, "-o", game});
        QCOMPARE(done.status, 0);
        QCOMPARE(done.errors,
                 "understudy: note: " + levels +
                     ": level 5 of the game: this level has no \"keeper\" yet; draw that in before you "
                     "play (and 1 more like it)\n");
    }

    void importAddsLevelsEvenInPlaceOrElseWritesNothing() {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game.understudy");
        must(saveGame(starterBoard("snake"), game));
        const QString levels = written(folder, "levels.txt", "#@a#\n\n#@=?\n");
        const QStringList import{"import", game, levels, "-o", game};
        const Finished refused = runProgram(import);
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.errors, "understudy: " + levels +
                                     ": line 3, column 3: the symbol \"=\" is not in the game's legend (also "
                                     "unknown: \"?\"); --symbol X=KIND gives a symbol a meaning, and "
                                     "--new-kinds makes kinds for all\n");
        QCOMPARE(runProgram(import + QStringList{"--symbol", "==pear"}).errors,
                 "understudy: --symbol: the game has no kind called \"pear\"\n");
        QCOMPARE(runProgram(import + QStringList{"--symbol", "apple"}).status, 2);
        QCOMPARE(runProgram(import.first(3)).status, 2);
        QVERIFY(must(loadGame(game)) == starterBoard("snake"));

        const Finished done = runProgram(import + QStringList{"--symbol", "==wall+apple", "--new-kinds"});
        QCOMPARE(done.status, 0);
        QVERIFY(done.output.startsWith("Added 2 levels and 1 new kind;"));
        QCOMPARE(must(loadGame(game)).levels.back()->at({2, 0}).pieces.size(), 2U);
    }

    void aWindowWithNoDisplaySaysSo() {
        const Finished finished = runProgram({"play", breakoutPath()});
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.errors.contains("there is no display"));
    }

    void aLessonIsTaughtSavedAndReadBackAsSentences() {
        const QTemporaryDir folder;
        const QString saved = folder.filePath("ブロック崩し.understudy");
        const QByteArray lesson = QByteArray::fromStdString(starterLesson("breakout")) +
                                  QString(R"({"do": "save", "path": "%1"})").arg(saved).toUtf8();
        const QString path =
            written(folder, "lesson", "\xEF\xBB\xBF" + QByteArray(lesson).replace("\n", "\r\n"));
        QCOMPARE(runProgram({"script", breakoutPath(), path}).status, 0);
        QVERIFY(runProgram({"rules", saved})
                    .output.contains("When the ball runs into the wall, it bounces off.\n"));
    }

    void standardInputReadsOnAfterARefusalButALessonStops() {
        const QByteArray lines = "{\"do\": \"state\"}\n\n{\"do\": \"win\"}\n\xFF\n{\"do\": \"state\"}\n";
        const Finished piped = runProgram({"script", breakoutPath()}, lines);
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.output.count("\"ok\":true"), 2);
        QCOMPARE(piped.output.count("\"ok\":false"), 2);

        const QTemporaryDir folder;
        const QString path = written(folder, "lesson", lines);
        const Finished lesson = runProgram({"script", breakoutPath(), path});
        QCOMPARE(lesson.status, 1);
        QCOMPARE(lesson.errors,
                 "understudy: " + path + ": line 3: No question is open. Play until one comes.\n");
    }

    void aBrokenGameIsOneLineThatNamesTheFileThePlaceAndTheCause() {
        const QTemporaryDir folder;
        const QString path = written(folder, "cut.understudy", "{\"format\": 1,\n \"kinds\": [");
        for (const QStringList& arguments :
             {QStringList{"rules", path}, {"script", path}, {"play", path}, {path}}) {
            const Finished finished = runProgram(arguments);
            QCOMPARE(finished.status, 1);
            QCOMPARE(finished.errors,
                     "understudy: " + path + ": line 2, column 11: the text is cut off before its end\n");
        }
    }
};

UNDERSTUDY_SUITE(CommandsTest)

} // namespace understudy

#include "commands_test.moc"
