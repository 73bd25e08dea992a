// Other people's levels, which are no part of the project. docs/importing.md says whose they are.
#include "tests/app/import/level_files.h"
#include "tests/support/suite.h"

#include <QDir>

namespace understudy {
namespace {

using Census = std::map<std::string, int>;

Game corpusGame(const QString& path, const Game& game, bool makesKinds = false) {
    LevelFile file = must(readLevelFile(qEnvironmentVariable("UNDERSTUDY_CORPUS") + '/' + path, game));
    for (FileSymbol& symbol : file.symbols)
        symbol.isNew = symbol.isNew || (makesKinds && symbol.isUnknown());
    Game after = must(imported(file, game));
    after.levels.erase(after.levels.begin(), after.levels.begin() + std::ssize(game.levels));
    return after;
}

QStringList corpusFiles(const QString& folder, const QString& pattern) {
    return QDir(qEnvironmentVariable("UNDERSTUDY_CORPUS") + '/' + folder).entryList({pattern});
}

/// How many tiles and shapes a map has, and the sum of the tiles' numbers.
QString tileCountsOf(const Game& game) {
    int tiles = 0;
    int sum = 0;
    Census census = censusOf(game, 0);
    int shapes = 0;
    for (const auto& [name, count] : census) {
        const int number = QString::fromStdString(name).section(' ', 1, 1).toInt();
        (name.starts_with("marker") ? shapes : tiles) += count;
        sum += number * count;
    }
    return QString("%1 tiles that sum to %2; %3 shapes").arg(tiles).arg(sum).arg(shapes);
}

} // namespace

class LevelCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("UNDERSTUDY_CORPUS"))
            QSKIP("UNDERSTUDY_CORPUS does not name a folder of levels; see docs/importing.md.");
    }

    void sokobanCollectionsGoIntoTheStarter() {
        for (const auto& [name, levels, titled] :
             {std::tuple("microban_155.xsb", 155U, 11), {"boxoban_test.txt", 1000U, 0}}) {
            const Game game = corpusGame(QString("sokoban/") + name, starterBoard("sokoban"));
            QCOMPARE(game.levels.size(), levels);
            int named = 0;
            for (std::size_t level = 0; level < levels; ++level) {
                Census census = censusOf(game, level);
                QVERIFY(census["keeper"] == 1 && census["crate"] == census["goal"]);
                named += QChar(game.levels[level]->title.at(0)).isLetter() ? 1 : 0;
            }
            QCOMPARE(named, titled);
        }
    }

    void goldrunnerPacksGoIntoTheStarter() {
        const QMap<QString, std::size_t> packs{
            {"game_kgr.txt", 18}, {"game_plws.txt", 100}, {"game_tute.txt", 7}, {"game_tutea.txt", 5}};
        QCOMPARE(corpusFiles("kgoldrunner", "game*"), packs.keys());
        for (const QString& name : packs.keys()) {
            const Game game = corpusGame("kgoldrunner/" + name, starterBoard("goldrunner"));
            QCOMPARE(game.levels.size(), packs[name]);
            for (std::size_t level = 0; level < game.levels.size(); ++level)
                QVERIFY(game.levels[level]->size == Size({28, 20}) && censusOf(game, level)["runner"] == 1);
        }
    }

    void lifePatternsGoIntoTheStarter() {
        QCOMPARE(levelsInWords(corpusGame("life/glider.rle", starterBoard("life")), 0),
                 "Glider:  o |  o|ooo");
        QCOMPARE(levelsInWords(corpusGame("life/rpentomino.rle", starterBoard("life")), 0),
                 "R-pentomino:  oo|oo | o ");
    }

    void everyGridOfTheVideoGameLevelCorpusKeepsEveryCell() {
        const Game game = gameWithLegend(R"([{"name": "air"}])", R"({"-": ["air"]})");
        for (const auto& [folder, count] : {std::pair("platformer", 8), {"lode_runner", 31}}) {
            const QStringList names = corpusFiles(folder, "*.txt");
            QCOMPARE(names.size(), count);
            for (const QString& name : names) {
                const QString path = QString(folder) + '/' + name;
                QFile file(qEnvironmentVariable("UNDERSTUDY_CORPUS") + '/' + path);
                QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
                QCOMPARE(levelsInWords(corpusGame(path, game, true), 0),
                         QString(file.readAll()).trimmed().replace('\n', '|'));
            }
        }
    }

    void everyTiledMapHasItsTiles() {
        const QMap<QString, QString> others{
            {"tiled_xml.tmx", "70 tiles that sum to 3188; 0 shapes"},
            {"tiled_flipped.tmx", "4 tiles that sum to 12; 0 shapes"},
            {"tiled_base64_zlib_infinite.tmx", "2580 tiles that sum to 48619; 4 shapes"},
            {"tiled_group_layers.tmx", "27 tiles that sum to 945; 0 shapes"},
            {"tiled_object_groups.tmx", "0 tiles that sum to 0; 0 shapes"},
            {"tiled_object_template.tmx", "14 tiles that sum to 414; 0 shapes"}};
        const QStringList names = corpusFiles("tiled", "*.tmx");
        QCOMPARE(names.size(), 12);
        for (const QString& name : names)
            QCOMPARE(tileCountsOf(corpusGame("tiled/" + name, gameWithLegend("[]", "{}"))),
                     others.value(name, "161 tiles that sum to 5963; 4 shapes"));
    }
};

UNDERSTUDY_SUITE(LevelCorpusTest)

} // namespace understudy

#include "level_corpus_test.moc"
