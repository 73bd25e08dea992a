#include "app/files/game_file.h"
#include "app/files/starters.h"
#include "core/format/game_text.h"
#include "core/model/limits.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace understudy {
namespace {

template <typename T> QString problemOf(const Result<T>& result) {
    return result ? "it worked" : QString::fromStdString(result.error().message);
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openingThenSavingChangesNothing() {
        const QTemporaryDir folder;
        for (const Starter& starter : starters()) {
            must(saveGame(starter.board, folder.filePath("copy")));
            QCOMPARE(must(readFile(folder.filePath("copy"))),
                     projectFile("boards/" + starter.name + ".understudy"));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"copy"});
    }

    void aFileSavedAsUtf16ReadsTheSame() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("wide.understudy"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QStringEncoder encode(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        file.write(encode(QString::fromStdString(projectFile("boards/pong.understudy"))));
        file.close();
        QVERIFY(must(loadGame(file.fileName())) == starterBoard("pong"));
    }

    void theSampleOfASharedPageOpensWhole() {
        QCOMPARE(writeGame(must(loadGame(UNDERSTUDY_SOURCE "/tests/app/files/samples/page-1.html"))),
                 projectFile("tests/core/samples/format-1-media.understudy"));
    }

    void aPageMayBeLargerThanAGameButItsGameMayNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.html");
        const std::string game = "<script id=understudy-game>" + projectFile("boards/pong.understudy");
        const std::string padding(limits::fileBytes, ' ');
        must(replaceFile(path, game + "</script>" + padding));
        QVERIFY(must(loadGame(path)) == starterBoard("pong"));
        must(replaceFile(path, game + padding + "</script>"));
        QCOMPARE(problemOf(loadGame(path)), path + ": it is too large; the limit is 48 MB");
    }

    void whatCannotBeOpenedIsNamed() {
        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        QCOMPARE(problemOf(loadGame(huge.fileName())),
                 huge.fileName() + ": it is too large; the limit is 48 MB");
        QCOMPARE(problemOf(loadGame(folder.path())), folder.path() + ": this is a folder, not a file");
        QVERIFY(problemOf(loadGame(folder.filePath("none")))
                    .startsWith(folder.filePath("none") + ": it cannot be opened"));
    }

    void savingWhereThereIsNoFolderSaysSo() {
        const QTemporaryDir folder;
        QVERIFY(problemOf(saveGame(starterBoard("pong"), folder.filePath("none/game")))
                    .contains("the game was not saved"));
        QVERIFY(problemOf(saveGame(starterBoard("pong"), folder.path()))
                    .contains("this is not an ordinary file"));
    }

    void aFullDiskKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.understudy");
        must(saveGame(starterBoard("pong"), path));
        const Game larger = starterBoard("pacman");
        const Result<> saved = [&] {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([=] {
                setrlimit(RLIMIT_FSIZE, &limit);
                std::signal(SIGXFSZ, handler);
            });
            limit.rlim_cur = 100;
            setrlimit(RLIMIT_FSIZE, &limit);
            return saveGame(larger, path);
        }();
        QVERIFY(problemOf(saved).contains("any old file is as it was"));
        QVERIFY(must(loadGame(path)) == starterBoard("pong"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
#else
        QSKIP("There is no limit on a file's size to stand in for a full disk.");
#endif
    }
};

UNDERSTUDY_SUITE(GameFileTest)

} // namespace understudy

#include "game_file_test.moc"
