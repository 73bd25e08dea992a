// Other people's levels, which are no part of the project. docs/importing.md says whose they are.
#include "app/import/missing_kinds.h"
#include "tests/app/import/level_files.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <QDir>

namespace understudy {
namespace {

constexpr int standingRow = 12;

QDir platformerCorpus() { return {qEnvironmentVariable("UNDERSTUDY_CORPUS") + "/platformer"}; }

Game withCorpusLevel(const Game& game, const QString& name) {
    return must(imported(must(readLevelFile(platformerCorpus().filePath(name), game)), game));
}

/// Opens the last level, and draws the start and the flag that the corpus leaves out.
void finishLastLevel(Teacher& maker) {
    const Game game = maker.session().game();
    const int width = game.levels.back()->size.width;
    maker.send("level", {{"number", game.levels.size()}});
    maker.send("paint", {{"kind", "fox"}, {"at", {2, standingRow}}});
    maker.send("paint", {{"kind", "flag"}, {"at", {width - 2, standingRow - 3}}, {"onTop", true}});
}

} // namespace

class PlatformerCorpusTest : public QObject {
    Q_OBJECT

    Game taught_;

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("UNDERSTUDY_CORPUS"))
            QSKIP("UNDERSTUDY_CORPUS does not name a folder of levels; see docs/importing.md.");
        taught_ = taughtStarter("platformer");
    }

    void everyLevelComesInAndPlays() {
        const QStringList names = platformerCorpus().entryList({"*.txt"});
        QCOMPARE(names.size(), 8);
        for (const QString& name : names) {
            const Game game = withCorpusLevel(taught_, name);
            QCOMPARE(game.kinds.size(), taught_.kinds.size());
            QVERIFY(MissingKinds(taught_).noteOn(*game.levels.back()).contains(R"("fox" or "flag")"));

            Teacher player(game);
            finishLastLevel(player);
            player.play(10);
            player.press("Right");
            player.play(30);
            QVERIFY(player.object("fox").cell().x >= 5);
            QCOMPARE(player.object("fox").cell().y, standingRow);
            for (int jump = 0; jump < 4; ++jump) {
                player.press("Space");
                player.play(40);
                player.release("Space");
                player.play(20);
            }
        }
    }

    void recordedKeysWinTheFirst() {
        Teacher player(withCorpusLevel(taught_, "mario-1-1.txt"));
        finishLastLevel(player);
        const std::string recording = projectFile("tests/app/import/samples/first-corpus-level.win");
        for (const QByteArray& line : QByteArray::fromStdString(recording).trimmed().split('\n')) {
            QCOMPARE(player.attempt(line.toStdString())["ok"], true);
            QCOMPARE(player.asked(), "");
        }
        QCOMPARE(player.reply()["outcome"], "won");
    }
};

UNDERSTUDY_SUITE(PlatformerCorpusTest)

} // namespace understudy

#include "platformer_corpus_test.moc"
