// Sokoban collections: .xsb, .sok and .txt.
#include "app/import/readers.h"
#include "app/import/text_boards.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <QRegularExpression>

namespace understudy {
namespace {

constexpr std::u32string_view sokobanLetters = U"#@$.*+-_";
/// A few collections spell the pusher and the boxes with these, and then never with `@` and `$`.
constexpr std::u32string_view sokobanAliases = U"pPbB";

SymbolLore sokobanLore(const std::string& letter) {
    if (letter == "#")
        return {{.name = "wall", .picture = "wall", .solid = true}};
    if (letter == "$")
        return {{.name = "crate", .picture = "crate", .solid = true}, {"box"}};
    if (letter == ".")
        return {{.name = "goal", .picture = "spot", .backdrop = true}, {"target", "spot"}};
    if (letter == "@")
        return {{.name = "keeper", .picture = "keeper"}, {"player", "pusher", "hero"}};
    return {};
}

/// The plain symbols that a letter is made of, lowest first.
std::vector<std::string> sokobanPartsOf(const std::string& letter, bool hasAliases) {
    if (letter == "*" || (hasAliases && letter == "B"))
        return {".", "$"};
    if (letter == "+" || (hasAliases && letter == "P"))
        return {".", "@"};
    if (hasAliases && (letter == "b" || letter == "p"))
        return {letter == "b" ? "$" : "@"};
    return {letter};
}

std::uint16_t addSokobanStack(const std::string& letter, const QString& place, bool hasAliases,
                              LevelBuilder& builder) {
    if (builder.inLegend(letter))
        return builder.addAlone(builder.lookUp(letter, place, sokobanLore(letter)));
    if (letter == "-" || letter == "_")
        return 0;
    FileStack stack{.spelling = letter};
    for (const std::string& part : sokobanPartsOf(letter, hasAliases))
        stack.uses.push_back({builder.addSymbol(builder.lookUp(part, place, sokobanLore(part)))});
    return builder.addStack(std::move(stack), place);
}

/// Spells out "3#2(-$)|" as "###-$-$|".
std::u32string expandedRuns(const TextRow& row) {
    struct Bracket {
        std::size_t begin = 0;
        std::size_t count = 1;
    };
    constexpr auto side = static_cast<std::size_t>(limits::boardSide);
    std::u32string letters;
    std::vector<Bracket> open;
    std::size_t count = 0;
    const auto repeat = [&](Bracket run) {
        const std::u32string once = letters.substr(run.begin);
        if (run.count > side || run.begin + (once.size() * run.count) > side * side)
            failAt(placeOf(row.line),
                   ImportWords::tr("the counts here make the board too large; the limit is "
                                   "%1 cells each way")
                       .arg(side));
        for (std::size_t copy = 1; copy < run.count; ++copy)
            letters += once;
    };
    for (const char32_t letter : row.letters) {
        if (letter >= U'0' && letter <= U'9') {
            count = std::min((count * 10) + (letter - U'0'), side + 1);
            continue;
        }
        const Bracket run{letters.size(), std::exchange(count, 0)};
        if (letter == U'(' && open.size() < limits::jsonDepth) {
            open.push_back(run);
        } else if (letter == U')' && !open.empty()) {
            repeat(open.back());
            open.pop_back();
        } else {
            letters += letter;
            repeat(run);
        }
    }
    if (count > 0 || !open.empty())
        failAt(placeOf(row.line), ImportWords::tr("the row ends in the middle of a count or a bracket"));
    return letters;
}

/// A digit in just one row of a plain board is likelier a slip, since 3 and 4 share keys with `#` and `$`.
bool isRunLength(const TextBoard& board, const LevelBuilder& builder) {
    static const QRegularExpression wholeWall(R"(^\d+#$)");
    int rowsWithCounts = 0;
    for (const TextRow& row : board.rows) {
        const bool hasCount = anyOf(row.letters, [&](char32_t letter) {
            return (letter == U'|' || QChar::isDigit(letter)) && !builder.isInLegend(letter);
        });
        if (hasCount && (++rowsWithCounts > 1 || board.rows.size() == 1 ||
                         QString::fromStdU32String(row.letters).contains(wholeWall)))
            return true;
    }
    return false;
}

TextBoard withRunsExpanded(const TextBoard& board, const LevelBuilder& builder) {
    TextBoard plain{.title = board.title};
    for (const TextRow& row : board.rows) {
        const std::u32string letters = expandedRuns(row);
        for (std::size_t begin = 0; begin < letters.size();) {
            const std::size_t end = std::min(letters.find(U'|', begin), letters.size());
            plain.rows.push_back({row.line, letters.substr(begin, end - begin)});
            builder.checkedSize(std::max<std::int64_t>(1, std::ssize(plain.rows.back().letters)),
                                std::ssize(plain.rows), placeOf(row.line));
            begin = end + 1;
        }
    }
    return plain.rows.empty() ? board : plain;
}

} // namespace

void readSokoban(const QString& text, LevelBuilder& builder) {
    static const QRegularExpression plainRow(R"(^[ _#.*+@$-]*#[ _#.*+-]*[@$])",
                                             QRegularExpression::MultilineOption);
    const bool hasAliases = !text.contains(plainRow);
    const Alphabet alphabet{.has =
                                [&](char32_t letter) {
                                    return contains(sokobanLetters, letter) || builder.isInLegend(letter) ||
                                           (hasAliases && contains(sokobanAliases, letter));
                                },
                            .isWalled = true};
    const LevelBuilder::Interpreter interpret = [&](const std::string& letter, const QString& place) {
        return addSokobanStack(letter, place, hasAliases, builder);
    };
    for (const TextBoard& board : boardsIn(text, alphabet, builder))
        builder.addBoard(isRunLength(board, builder) ? withRunsExpanded(board, builder) : board, interpret);
}

bool looksLikeSokoban(const QString& text) {
    static const QRegularExpression stranger(R"([^ \t#@$.*+_|()\d-])");
    QString rows;
    int walled = 0;
    int fitting = 0;
    for (const QString& line : text.split('\n')) {
        if (!line.contains('#') || line.startsWith(';') || isLevelHeading(line))
            continue;
        ++walled;
        if (!line.contains(stranger)) {
            ++fitting;
            rows += line;
        }
    }
    return fitting * 3 >= walled * 2 && (rows.contains('@') || rows.contains('+')) &&
           (rows.contains('$') || rows.contains('*')) && (rows.contains('.') || rows.contains('*'));
}

} // namespace understudy
