#include "core/actions/wording.h"
#include "core/format/game_text.h"
#include "tests/core/table.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

QString problemIn(const std::string& text) {
    const Result<Game> game = readGame(text);
    return game ? "it was read" : QString::fromStdString(game.error().message);
}

QByteArray patched(std::string_view patch) {
    return QByteArray::fromStdString(toyFile({"o"}, "[]", patch).dump());
}
QByteArray ruled(const std::string& rules) { return QByteArray::fromStdString(toyFile({"o"}, rules).dump()); }
QByteArray drawn(const Rows& rows) { return QByteArray::fromStdString(toyFile(rows).dump()); }

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargerObjectAbsorbsTheSymbolsBeneathIt() {
        const Table table({"======", "=     ", " == "});
        QCOMPARE(table.world.objects().size(), 4U);
        QCOMPARE(pictureOf(table.world, table.rules.game()), "======|===   | ===  ");
    }

    void aMarkAndWindowsLineEndsReadLikeACleanFile() {
        const std::string clean = projectFile("boards/pong.understudy");
        const std::string saved =
            "\xEF\xBB\xBF" + QByteArray::fromStdString(clean).replace("\n", "\r\n").toStdString();
        QCOMPARE(writeGame(must(readGame(saved))), clean);
    }

    void namesAndSymbolsMayBeInAnyScript() {
        const Game game = must(readGame(R"({"format": 1, "kinds": [{"name": "壁"}, {"name": "كرة <b>{0}"}],
            "legend": {"壁": ["壁"], "⚽": ["كرة <b>{0}"], "🙂": []}, "levels": [{"rows": ["壁🙂⚽", "⚽"]}]})"));
        const World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
        QCOMPARE(pictureOf(world, game), "壁 ⚽|⚽  ");
        QCOMPARE(describe(Trigger{Cause::Edge, Group::of(KindId{1})}, game).text(),
                 "When the كرة <b>{0} reaches the edge");
        QVERIFY(must(readGame(writeGame(game))) == game);
    }

    void theSampleOfFormatOneOpensWholeAndSavesUnchanged() {
        const std::string text = projectFile("tests/core/samples/format-1.understudy");
        const Game game = must(readGame(text));
        QCOMPARE(game.rules.size(), 22U);
        QCOMPARE(game.demonstrations.size(), 15U);
        QCOMPARE(writeGame(game), text);
    }

    void soDoesTheSampleOfItOffTheGrid() {
        const std::string text = projectFile("tests/core/samples/format-1-off-grid.understudy");
        const Game game = must(readGame(text));
        QCOMPARE(game.rules.size(), 18U);
        QCOMPARE(game.demonstrations.size(), 3U);
        QCOMPARE(writeGame(game), text);
    }

    void soDoesTheSampleWithPicturesAndSounds() {
        const std::string text = projectFile("tests/core/samples/format-1-media.understudy");
        const Game game = must(readGame(text));
        QCOMPARE(std::ranges::count_if(game.kinds,
                                       [](const Kind& kind) { return static_cast<bool>(kind.artwork); }),
                 5);
        QCOMPARE(game.sounds.size(), 1U);
        QCOMPARE(writeGame(game), text);
    }

    void wholeNumbersMayBeWrittenWithAPoint() {
        const std::string text = projectFile("tests/core/samples/format-1.understudy");
        Json file = Json::parse(text);
        for (Json& half : file["demonstrations"][0]["world"]["chance"])
            half = half.get<double>();
        file["format"] = 1.0;
        QVERIFY(must(readGame(file.dump())) == must(readGame(text)));
    }

    void changingALevelByHandKeepsEveryRuleAndDemonstration() {
        const std::string text = projectFile("tests/core/samples/format-1.understudy");
        Json file = Json::parse(text);
        file["levels"][0]["rows"] = {"#@.#"};
        const Game edited = must(readGame(file.dump()));
        QVERIFY(edited.rules == must(readGame(text)).rules);
        QVERIFY(edited.demonstrations == must(readGame(text)).demonstrations);
    }

    void aFileCutOffAnywhereIsRefused() {
        const std::string text = projectFile("boards/breakout.understudy");
        for (std::size_t length = 0; length + 2 < text.size(); length += 7)
            QVERIFY2(problemIn(text.substr(0, length)).startsWith("line "),
                     qPrintable(QString::number(length)));
    }

    void aBadFileIsToldWhereAndWhy_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        row("", "line 1: it is empty");
        row("[1]", "this is not an Understudy game");
        row("{\"format\": 1,\n \"kinds\": [", "line 2, column 11: the text is cut off");
        row("{\"format\": 1,\n}", "line 2, column 1: this is not valid JSON: unexpected '}'");
        row("{\"title\": \"caf\xE9 \"}", "column 16: this is not UTF-8 text");
        row(R"({"format": 1e999})", "the number is too large");
        row(patched("{}") + '\0' + "more", "there is a NUL byte");
        row(R"({"format": 1, "format": 1})", R"(line 1, column 22: "format" is given twice)");
        row(QByteArray(100'000, '['), "column 33: this is nested too deep");
        row(patched(R"({"format": 2, "novelty": 1})"), "format: the game is in format 2, which is too new");
        row(patched(R"({"ball": {"solide": true}})"), R"(kinds[10]: there is no field called "solide")");
        row(patched(R"({"ball": {"solid": "yes"}})"),
            R"(kinds[10].solid: expected true or false, but found "yes")");
        row(patched(R"({"ball": {"speed": 601}})"),
            "kinds[10].speed: expected a number from 0 to 600, but found 601");
        row(patched(R"({"ball": {"size": [0, 1]}})"),
            "kinds[10].size[0]: expected a whole number from 1 to 64");
        row(patched(R"({"ball": {"motion": "warp"}})"), R"(kinds[10].motion: "warp" is not one of grid)");
        row(patched(R"({"ball": {"name": "wall"}})"),
            R"(kinds[10].name: there is already a kind called "wall")");
        row(patched(R"({"legend": {"ab": []}})"), R"(legend["ab"]: a symbol must be exactly one character)");
        row(patched(R"({"legend": {"z": ["zebra"]}})"), R"(legend["z"][0]: there is no kind called "zebra")");
        row(patched(R"({"counters": {"lives": 2.5}})"), R"(counters["lives"]: expected a whole number)");
        row(patched(R"({"levels": []})"), "levels: there must be at least 1");
        row(drawn({"##", "#?"}), R"(levels[0].rows[1]: the symbol "?" in column 2 is not in the legend)");
        row(drawn({"# ="}), R"(levels[0].rows[0]: the "paddle" in column 3 does not fit on the board)");
        row(drawn({""}), "every row is empty");
        row(drawn({std::string(2049, '#')}), "the row is too long; the limit is 2048");
        row(drawn(Rows(2049, "#")), "levels[0].rows: there are too many (2049); the limit is 2048");
        row(ruled(ruleList({when("edge", "ball", "", R"({"do": "fly"})")})),
            R"(rules[0].then[0].do: "fly" is not one of go)");
        row(ruled(ruleList({when("edge", "ball", "", R"({"do": "stop"})")})),
            R"(rules[0].then[0]: "stop" needs "who")");
        row(ruled(ruleList({when("edge", "ball", "", R"({"do": "stop", "who": "other"})")})),
            "there is no such object");
        row(ruled(ruleList({when("touch", "ball", "dot", ""), when("touch", "dot", "ball", "")})),
            "rules[1].when: another rule answers the same events");
    }

    void aBadFileIsToldWhereAndWhy() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        QVERIFY2(problemIn(text.toStdString()).contains(message), qPrintable(problemIn(text.toStdString())));
    }
};

UNDERSTUDY_SUITE(FormatTest)

} // namespace understudy

#include "format_test.moc"
