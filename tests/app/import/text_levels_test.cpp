#include "app/import/text_boards.h"
#include "tests/app/import/level_files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace understudy {
namespace {

QByteArray runnerPack(const QByteArray& cells) {
    return "// G001 T mine N\n i18n(\"My pack\");\n// L001\n// .dwf false\n//  " + cells +
           "\n i18n(\"A \\\"first\\\" go\");\n i18n(\"A hint\");\n";
}

QByteArray runnerCells() { return QByteArray("R NETHZFMX").leftJustified(560, ' '); }

QByteArray withByteOrderMark(const QByteArray& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text));
}

void addOutcomeColumns() {
    QTest::addColumn<QString>("board");
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

void addOutcome(const char* story, const char* board, const char* name, const QByteArray& text,
                const char* expected) {
    QTest::newRow(story) << QString(board) << QString(name) << text << QString(expected);
}

void checkOutcome() {
    QFETCH(const QString, board);
    QFETCH(const QString, name);
    QFETCH(const QByteArray, text);
    QTEST(LevelFolder(starterBoard(board.toStdString())).outcome(name, text), "expected");
}

} // namespace

class TextLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesReadAsTheyAreMeant_data() {
        addOutcomeColumns();
        addOutcome("several grids", "snake", "a.txt", "Easy\n####\n#@a#\n\n\n; Hard one\n###\n#@\n",
                   "Easy: ####|#@a#\nHard one: ###|#@ ");
        addOutcome("headings and no blank lines", "snake", "a.txt", "Level 1\n#@#\nLevel 2\n#a#\n",
                   "Level 1: #@#\nLevel 2: #a#");
        addOutcome("a title as wide as its board", "snake", "a.txt", "Cove\n####\n#@a#", "Cove: ####|#@a#");
        addOutcome("dashes for floor", "snake", "a.txt", "----\n#@_a", "    |#@ a");
        addOutcome("dashes in the legend", "goldrunner", "a.txt", "X--X\nX@$X", "X--X|X@$X");
        addOutcome("a whole row of spaces", "life", "a.txt", " o  \n    \n oo \n", " o  |    | oo ");
        addOutcome("a rule between boards", "snake", "a.txt", "#@#\n\n=====\n\n#a#", "#@#\n#a#");
        addOutcome("commas in the legend", "frogger", "a.txt", ",,@,,\n.....", ",,@,,|.....");

        addOutcome("symbols and names", "sokoban", "a.csv", "#,Wall,\"#\"\n@,,crate\n", "###|@ $");
        addOutcome("semicolons", "sokoban", "a.csv", "#;#;#\n@; ;$\n", "###|@ $");
        addOutcome("tabs in a text file", "sokoban", "a.txt", "#\t#\t#\n@\t\t$\n", "###|@ $");
        addOutcome("a stated separator", "frogger", "a.csv", "sep=;\n,;,;@\n", ",,@");
        addOutcome("a quoted comma", "frogger", "a.csv", "\",\",@\n.,\",\"\n", ",@|.,");
        addOutcome("a spreadsheet of two boards", "sokoban", "a.csv",
                   "\"One, small\",,\n#,#,\n#,#,\n,,\nTwo,,\n#,#,#\n,,\n#,@,#\n,,\n",
                   "One, small: ##|##\nTwo: ###\n#@#");
        addOutcome("empty rows of an open board", "life", "a.csv", ",,\n,o,\n,,\no,,\n", "   | o |   |o  ");

        addOutcome("comments and quoted titles", "sokoban", "a.xsb",
                   "; My set\n; by me\n\n; 1\n\n#####\n#@$.#\n\n; 2\n'Oh!'\n\n ###\n#+*$#\n",
                   "1: #####|#@$.#\nOh!:  ### |#+*$#");
        addOutcome("titles after their boards", "sokoban", "a.sok",
                   "Title: Set\n\n#@$.#\nTitle: One\nAuthor: Al\nComment:\n###\nComment-End:\n\n#.$@#\n\n"
                   "Title: Two\n",
                   "One: #@$.#\nTwo: #.$@#");
        addOutcome("titles before their boards", "sokoban", "a.sok", "Title: One\n#@$.#\nTitle: Two\n#.$@#\n",
                   "One: #@$.#\nTwo: #.$@#");
        addOutcome("bare titles", "sokoban", "a.txt", "A\n-----\n#@$.#\n\nTwo ways\n--###\n#@_$.#\n",
                   "A: #@$.#\nTwo ways:   ### |#@ $.#");
        addOutcome("run-length rows", "sokoban", "a.sok", "6#|#@2-*#|2(3#)\n\n5#\n#@$.#\n",
                   "######|#@  *#|######\n#####|#@$.#");
        addOutcome("letters for the pieces", "sokoban", "a.sok", "#pb.B#\n", "#@$.*#");

        addOutcome("a pattern wrapped anywhere", "life", "a.rle",
                   "#N Pair\n#C Mine\nx = 12, y = 4, rule = B3/S23\nbo2$1\n1bo! And so on, 3$\n",
                   "Pair:  o          |            |           o|            ");
        addOutcome("a pattern with no header", "life", "a.rle", "2o$bo!", "oo| o");
        addOutcome("plain cells", "life", "a.cells", "!Name: Dots\n!Mine\n.O\n\n*..\n\n",
                   "Dots:  o |   |o  ");
    }
    void filesReadAsTheyAreMeant() { checkOutcome(); }

    void aFaultIsNamedByFileLineAndCause_data() {
        addOutcomeColumns();
        addOutcome("a slip in the first row", "sokoban", "a.xsb", "; 1\n##x##\n#@$.#\n",
                   "a.xsb: line 2, column 3: the symbol \"x\" is not in the game's legend");
        addOutcome(
            "several unknown symbols", "snake", "a.txt", "####\n#cow\n####\n",
            "a.txt: line 2, column 2: the symbol \"c\" is not in the game's legend (also unknown: \"o\" "
            "\"w\")");
        addOutcome("a tab", "sokoban", "a.xsb", "\t###\n#@$.#\n",
                   "a.xsb: line 1, column 1: a tab could be any number of cells; put spaces in its place");
        addOutcome("another encoding", "snake", "a.txt", "#\xE9#\n",
                   "a.txt: line 1, column 2: this is not UTF-8 text; save the file again as UTF-8");
        addOutcome("no text", "snake", "a.txt", QByteArray("#\0#", 3),
                   "a.txt: this is not text; save it as plain text, in UTF-8");
        addOutcome("nothing", "snake", "a.tmx", "\n", "a.tmx: the file is empty");
        addOutcome("no board", "snake", "a.txt", "Just some words\n",
                   "a.txt: there is no level in this file");
        addOutcome("a row more than stated", "snake", "a.txt", "Board: 2 by 1\n##\n##\n",
                   "a.txt: line 1: the board below does not have 1 rows; change this line, or take it out");
        addOutcome(
            "a thing too large", "breakout", "a.txt", "Level 1\n##=\n",
            "a.txt: line 2: the \"paddle\" in row 1, column 3 of this board is too large to fit there");
        addOutcome(
            "a mistyped name", "sokoban", "a.csv", "wal,,\n#,#,#\n",
            "a.csv: line 1, column 1: \"wal\" is neither a symbol in the game's legend nor the name of "
            "one of its kinds");
        addOutcome("an open quotation", "sokoban", "a.csv", "#,#\n#,\"#\n",
                   "a.csv: line 2: a quotation mark opens here and never closes");
        addOutcome(
            "runs that swell", "sokoban", "a.sok", "999(999(999#))|#@#\n",
            "a.sok: line 1: the counts here make the board too large; the limit is 2048 cells each way");
        addOutcome("a count that swells", "life", "a.rle", "99999999999999999999o!",
                   "a.rle: line 1, column 21: the counts here make the board too large; the limit is 2048 "
                   "cells each way");
        addOutcome("a huge header", "life", "a.rle", "x = 99999999999, y = 2\no!",
                   "a.rle: line 1: the board is too large; the limit is 2048 cells each way");
        addOutcome(
            "a pattern past its header", "life", "a.rle", "x = 2, y = 1\n3o!",
            "a.rle: line 2, column 2: the pattern is larger than the 2 by 1 cells that its header states");
        addOutcome("a pattern cut off", "life", "a.rle", "x = 2, y = 2\n2o$\n",
                   "a.rle: line 2: the pattern is cut off; it should end with \"!\"");
        addOutcome(
            "a trimmed pack", "goldrunner", "a.txt", runnerPack("R"),
            "a.txt: line 5: the level has 1 cells and should have 560 (28 by 20); spaces count, even at "
            "the end of the line");
    }
    void aFaultIsNamedByFileLineAndCause() { checkOutcome(); }

    void aRowWithOneSlipIsNeverTakenForATitle() {
        const QByteArray board = "  ####\n###  #\n#@$ .#\n######\n";
        const LevelFolder folder;
        for (const auto& [name, format] :
             {std::pair("a.xsb", LevelFormat::Sokoban), {"a.txt", LevelFormat::Text}})
            for (qsizetype at = 0; at < board.size(); ++at)
                for (const char slip : {'x', '3', ';', ':', '\''}) {
                    if (board[at] == '\n')
                        continue;
                    const QString outcome =
                        folder.outcome(name, QByteArray(board).replace(at, 1, &slip, 1), {.format = format});
                    QVERIFY2(outcome.contains("is not in the game's legend"), qPrintable(outcome));
                }
    }

    void howeverAFileIsSavedItReadsTheSame_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* board, const char* name, const QByteArray& text) {
            QTest::newRow(name) << QString(board) << QString(name) << text;
        };
        add("snake", "grid.txt", "Grüße\n####\n#@a#\n\n##\n#@\n");
        add("sokoban", "grid.csv", "Grüße\n#,#,#\n@,,$\n\n#,#\n");
        add("sokoban", "set.xsb", "; Grüße\n ###\n#@$.#\n\n5#|#+$-#\nTitle: Two\n");
        add("life", "one.rle", "#N Grüße\nx = 3, y = 2\n3o$\nbo!\n");
        add("life", "one.cells", "!Name: Grüße\nOOO\n\n.O\n");
        add("goldrunner", "pack.txt", runnerPack(runnerCells()));
        add("snake", "map.tmx",
            "<?xml version='1.0' encoding='UTF-8'?>\n<map width='2' height='1' tilewidth='8' "
            "tileheight='8'>\n"
            "<objectgroup><object name='apple' x='8'/></objectgroup>\n</map>\n");
        add("snake", "map.tmj",
            "{\"type\": \"map\", \"width\": 2, \"height\": 1,\n\"layers\": [{\"type\": \"objectgroup\", "
            "\"objects\": [{\"name\": \"apple\"}]}]}\n");
    }
    void howeverAFileIsSavedItReadsTheSame() {
        QFETCH(const QString, board);
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const LevelFolder folder(starterBoard(board.toStdString()));
        const QString clean = levelsInWords(folder.bring(name, text), folder.game().levels.size());
        QCOMPARE(folder.outcome(name.toUpper(), text), clean);
        for (const QByteArray& saved :
             {QByteArray(text).replace("\n", "\r\n"), QByteArray(text).replace("\n", "\r"),
              QByteArray(text).replace("\n", "\r\r\n"), QByteArray(text).replace("\n", "  \n"),
              QByteArray("\n\n" + text + "\n\n"), text.chopped(1),
              withByteOrderMark(text, QStringConverter::Utf8),
              withByteOrderMark(text, QStringConverter::Utf16LE),
              withByteOrderMark(text, QStringConverter::Utf16BE)})
            QCOMPARE(folder.outcome(name, saved), clean);
    }

    void whatWasGuessedOrLeftOutIsNoted() {
        const LevelFolder folder(starterBoard("snake"));
        QCOMPARE(must(folder.read("a.txt", "Some boards\nthat I drew\n\nFirst\n#-@\n\n#a\n")).notes,
                 QStringList({"line 1 and 1 more: taken for words, not for a row of a board, and left out",
                              "\"-\" is not in the game's legend, so it is taken for an empty cell",
                              "line 7: a new level with no title is taken to begin here"}));
    }

    void blankLinesCanBeRows() {
        const LevelFolder folder(starterBoard("life"));
        QCOMPARE(folder.outcome("a.txt", "\no\n\n o\n\n", {.oneLevel = true}), "o |  | o");
        QCOMPARE(folder.outcome("a.csv", "o,o\n,\no,o\n", {.oneLevel = true}), "oo|  |oo");
    }

    void sokobansStacksAreMadeFromItsPlainSymbols() {
        const LevelFolder folder(
            gameWithLegend(R"([{"name": "w"}, {"name": "g"}, {"name": "b"}, {"name": "p"}])",
                           R"({"=": ["w"], ".": ["g"], "$": ["b"], "@": ["p"]})"));
        const std::map<std::string, int> census{{"w", 2}, {"g", 2}, {"b", 2}, {"p", 1}};
        QVERIFY(censusOf(folder.bring("a.xsb", "=+*$="), 1) == census);
    }

    void lifeFindsTheGamesLiveAndDeadCells() {
        const auto glider = [](const char* kinds, const char* legend) {
            return LevelFolder(gameWithLegend(kinds, legend)).outcome("a.rle", "x = 3, y = 2\nbo$o!");
        };
        QCOMPARE(glider(R"([{"name": "bug"}])", R"({".": ["bug"]})"), " . |.  ");
        QCOMPARE(glider(R"([{"name": "a"}, {"name": "z"}])", R"({"O": ["z"]})"), " O |O  ");
        QCOMPARE(glider(R"([{"name": "a"}, {"name": "z"}])", R"({"o": ["a"], "b": ["z"]})"), "bob|obb");
        QCOMPARE(levelsInWords(LevelFolder(starterBoard("life")).bring("a.rle", "o!", {.margin = 1}), 1),
                 "   | o |   ");
    }

    void aPackGetsItsNamesItsFalseBricksAndIfWantedItsConcrete() {
        const LevelFolder folder(starterBoard("goldrunner"));
        QVERIFY(
            folder.outcome("a.txt", runnerPack(runnerCells())).startsWith("A \"first\" go: @ $E-HZF#X  "));
        const Game game = folder.bring("a.txt", runnerPack(runnerCells()), {.border = true});
        QVERIFY(game.levels.back()->size == Size({30, 21}));
        QCOMPARE(censusOf(game, game.levels.size() - 1).at("concrete"), 1 + 20 + 20 + 30);
        QVERIFY(game.kinds.back().name == "false brick" && !game.kinds.back().solid);
    }

    void aLevelWrittenOutComesBackTheSame() {
        std::vector<Game> games{
            gameWithLegend(R"([{"name": "a"}])", R"({";": ["a"], ",": ["a"], "7": ["a"]})")};
        games[0] = LevelFolder(games[0]).bring("a.txt", "Title: <b>7</b>\nBoard: 4 by 4\n\n; 7\n,,,\n\n");
        QCOMPARE(levelsInWords(games[0], 1), "<b>7</b>:     |; 7 |,,, |    ");
        for (const std::string& name : starterNames())
            games.push_back(starterBoard(name));
        for (const Game& game : games)
            for (const Shared<Board>& level : game.levels)
                QVERIFY(LevelFolder(game).bring("out.txt", levelAsText(*level).toUtf8()).levels.back() ==
                        level);
    }
};

UNDERSTUDY_SUITE(TextLevelsTest)

} // namespace understudy

#include "text_levels_test.moc"
