// KGoldrunner's packs: "// L001", the level's 560 cells on one line, and then perhaps its name and a hint.
#include "app/import/readers.h"

#include <QRegularExpression>

namespace understudy {
namespace {

constexpr Size goldrunnerBoard{28, 20};
constexpr QStringView goldrunnerCellsMark = u"//  ";

SymbolLore goldrunnerLore(const std::string& letter) {
    const std::map<std::string, SymbolLore> lore{
        {"M", {{.name = "brick", .picture = "clay", .solid = true}, {"clay"}}},
        {"X", {{.name = "concrete", .picture = "concrete", .solid = true}}},
        {"F", {{.name = "false brick", .picture = "clay", .backdrop = true}, {"false clay", "trap"}}},
        {"H", {{.name = "ladder", .picture = "ladder", .backdrop = true}}},
        {"Z", {{.name = "hidden ladder", .picture = "ladder-faint", .backdrop = true, .hidden = true}}},
        {"T", {{.name = "bar", .picture = "bar", .backdrop = true}, {"rope", "pole"}}},
        {"N", {{.name = "gold", .picture = "gold"}, {"nugget"}}},
        {"R", {{.name = "runner", .picture = "runner", .milliCellsPerSecond = 4400}, {"hero", "player"}}},
        {"E", {{.name = "guard", .picture = "guard", .milliCellsPerSecond = 2200}, {"enemy"}}}};
    const auto found = lore.find(letter);
    return found == lore.end() ? SymbolLore() : found->second;
}

std::uint16_t addGoldrunnerStack(const std::string& letter, const QString& place, LevelBuilder& builder) {
    FileSymbol symbol = builder.lookUp(letter, place, goldrunnerLore(letter));
    // A game that was not spelled for these packs seldom has false bricks, so it gets some like its own.
    const std::optional<Pile> brick = builder.lookUp("M", {}, goldrunnerLore("M")).things;
    if (letter == "F" && !symbol.things && !builder.isInLegend(U'M') && brick) {
        const Kind& model = builder.game().kind(brick->back().kind);
        symbol.asNew.picture = model.picture;
        symbol.asNew.artwork = model.artwork;
        symbol.isNew = true;
    }
    return builder.addAlone(std::move(symbol));
}

std::vector<TextRow> goldrunnerRows(QStringView line, int number) {
    constexpr int cellCount = goldrunnerBoard.width * goldrunnerBoard.height;
    QStringView cells = line.mid(goldrunnerCellsMark.size());
    while (cells.size() > cellCount && cells.back().isSpace())
        cells.chop(1);
    if (cells.size() != cellCount)
        failAt(placeOf(number),
               ImportWords::tr("the level has %1 cells and should have %2 (28 by 20); spaces count, even at "
                               "the end of the line")
                   .arg(cells.size())
                   .arg(cellCount));
    std::vector<TextRow> rows;
    for (int at = 0; at < cellCount; at += goldrunnerBoard.width)
        rows.push_back({number, cells.mid(at, goldrunnerBoard.width).toString().toStdU32String(),
                        static_cast<int>(goldrunnerCellsMark.size()) + at + 1});
    return rows;
}

/// From `i18n("Hi!");`. A level with a hint but no name has `NO_NAME` or an empty string in its place.
QString goldrunnerName(const QString& line) {
    static const QRegularExpression text(R"re(^\s*i18n\("(.*)"\);)re");
    static const QRegularExpression escape(R"(\\(.))");
    return text.match(line).captured(1).replace("\\n", " ").replace(escape, "\\1");
}

} // namespace

void readGoldrunner(const QString& text, LevelBuilder& builder) {
    static const QRegularExpression levelMark(R"(^// L\d+\s*$)");
    std::vector<TextBoard> boards;
    int markLine = 0;
    const auto checkFilled = [&] {
        if (markLine > 0)
            failAt(placeOf(markLine), ImportWords::tr("this level has no line of cells after it"));
    };
    bool isNameNext = false;
    int number = 0;
    for (const QStringView line : linesOf(text)) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        if (std::exchange(isNameNext, false))
            boards.back().title = goldrunnerName(line.toString());
        if (line.toString().contains(levelMark)) {
            checkFilled();
            markLine = number;
        } else if (line.startsWith(goldrunnerCellsMark) && (markLine > 0 || !boards.empty())) {
            boards.push_back({.rows = goldrunnerRows(line, number)});
            markLine = 0;
            isNameNext = true;
        }
    }
    checkFilled();
    for (const TextBoard& board : boards)
        builder.addBoard(board, [&](const std::string& letter, const QString& place) {
            return addGoldrunnerStack(letter, place, builder);
        });
    builder.borderWith(addGoldrunnerStack("X", {}, builder));
}

} // namespace understudy
