#include "learning/playtest/goals/goals.h"
#include "learning/playtest/playtest.h"
#include "learning/teaching/protocol/playtest_json.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <QDir>

namespace understudy::bots {
namespace {

/// Where there is no corpus there is no time either: that is the run under the sanitizers.
bool isThorough() { return !qEnvironmentVariableIsEmpty("UNDERSTUDY_CORPUS"); }

/// What comes of each level when the default bot's proof, as `playtest --json` prints it, is sent through the
/// protocol: "won", or else what went wrong.
std::vector<std::string> fatesOf(const Game& game, const std::vector<std::size_t>& levels = {}) {
    const Rulebook rules(game);
    // The limit is only for a bot that is broken.
    const PlaytestReport report =
        Playtester({.levels = levels, .seconds = 120, .threads = 2, .survey = false}).playtest(rules);
    PlaytestJson printer(rules);
    for (const LevelReport& level : report.levels)
        printer.add(level);
    const Json printed = Json::parse(printer.text(report));

    std::vector<std::string> fates;
    Teacher player(game);
    for (const Json& level : printed["levels"]) {
        const bool isWinnable = level["verdict"] == "winnable";
        for (const Json& command : isWinnable ? level["proof"] : Json::array())
            player.attempt(command.dump());
        fates.push_back((isWinnable ? player.reply()["outcome"] : level["verdict"]).get<std::string>());
    }
    return fates;
}

/// With the start and the flag that the corpus leaves out.
Rows corpusRows(const QString& path) {
    constexpr std::size_t standingRow = 12;
    QFile file(path);
    Rows rows;
    for (file.open(QIODevice::ReadOnly); !file.atEnd();)
        rows.push_back(file.readLine().trimmed().replace('-', ' ').toStdString());
    rows.at(standingRow).at(2) = '@';
    rows.at(standingRow - 3).at(rows.front().size() - 2) = 'F';
    return rows;
}

} // namespace

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelWithAGoalIsWon_data() {
        QTest::addColumn<QString>("name");
        const std::vector<std::string> sample{"frogger", "platformer", "racer", "smooth-pong", "sokoban"};
        for (const std::string& name : isThorough() ? starterNames() : sample)
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    void everyLevelWithAGoalIsWon() {
        QFETCH(QString, name);
        const Game game = taughtStarter(name.toStdString());
        QCOMPARE(victoriesOf(Rulebook(game)).empty(), name == "life");
        if (name == "life")
            return;
        const std::vector<std::string> fates = isThorough() ? fatesOf(game) : fatesOf(game, {0});
        QCOMPARE(Json(fates), Json(std::vector<std::string>(isThorough() ? game.levels.size() : 1, "won")));
    }

    void otherPeoplesPlatformerLevelsAreWon() {
        if (!isThorough())
            QSKIP("UNDERSTUDY_CORPUS does not name a folder of levels; see docs/importing.md.");
        Game game = taughtStarter("platformer");
        Teacher maker(game);
        game.levels.clear();
        const QDir folder(qEnvironmentVariable("UNDERSTUDY_CORPUS") + "/platformer");
        for (const QString& name : folder.entryList({"*.txt"})) {
            maker.board(corpusRows(folder.filePath(name)));
            game.levels.push_back(maker.session().world().origin->board);
        }
        QCOMPARE(Json(fatesOf(game)), Json(std::vector<std::string>(8, "won")));
    }
};

UNDERSTUDY_SUITE(ShippedLevelsTest)

} // namespace understudy::bots

#include "shipped_levels_test.moc"
