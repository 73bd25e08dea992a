// Patterns of Conway's Life: run-length encoded (.rle) and plain (.cells).
#include "app/import/readers.h"
#include "core/model/limits.h"

#include <QRegularExpression>

namespace understudy {
namespace {

/// Matches a format's letters for live and dead cells to a game that may spell them otherwise.
class LifeSymbols {
public:
    /// `live` and `dead` are the letters that the format prefers.
    LifeSymbols(LevelBuilder& builder, std::string live, std::string dead)
        : builder_(builder), live_(std::move(live)), dead_(std::move(dead)) {
        FileSymbol symbol = builder.lookUp(dead_, {}, {{.name = "dead cell", .backdrop = true}, {"dead"}});
        // In a game of one kind, `.` or `b` can only be that game's letter for a live cell.
        if (!symbol.things || (symbol.things == liveThings() && !builder.options().symbols.contains(dead_)))
            symbol.things = Pile();
        deadStack_ = builder.addAlone(std::move(symbol));
        builder.padWith(deadStack_);
    }

    void add(const TextBoard& board) {
        builder_.addBoard(board, [this](const std::string& letter, const QString& place) {
            if (letter == dead_ || letter == ".")
                return deadStack_;
            FileSymbol symbol = builder_.lookUp(letter, place);
            if (letter == "o" || letter == "O" || letter == "*") {
                symbol.asNew = {.name = "cell", .picture = "cell"};
                if (!symbol.things)
                    symbol.things = liveThings();
            }
            return builder_.addAlone(std::move(symbol));
        });
    }

private:
    std::optional<Pile> liveThings() const {
        for (const std::string& letter : std::array<std::string, 3>{live_, "o", "O"})
            if (std::optional<Pile> things = builder_.inLegend(letter))
                return things;
        if (const std::vector<KindId> kinds = builder_.game().liveKinds(); kinds.size() == 1)
            return Pile{Piece{kinds.front()}};
        return builder_.named({"live cell", "live", "alive", "cell", "life"});
    }

    LevelBuilder& builder_;
    std::string live_;
    std::string dead_;
    std::uint16_t deadStack_ = 0;
};

/// One pattern of a run-length file, taken a letter at a time, since a line may end anywhere.
class RlePattern {
public:
    /// A side of 0 is one that no header has stated.
    RlePattern(QString title, int line, Size stated) : stated_(stated), board_{std::move(title), {{line}}} {}

    /// Says whether the pattern goes on.
    bool take(QChar letter, int line, qsizetype column) {
        if (letter.isSpace())
            return true;
        if (letter >= '0' && letter <= '9') {
            count_ = std::min((count_ * 10) + letter.digitValue(), limits::boardSide + 1);
            return true;
        }
        const int count = std::max(1, std::exchange(count_, 0));
        if (letter == '$')
            y_ = std::min(y_ + count, limits::boardSide);
        else if (letter.isLetter() || letter == '.' || letter == '*')
            addRun(letter, count, line, column);
        else if (letter != '!')
            failAt(placeOf(line, column),
                   ImportWords::tr("%1 has no meaning in a Life pattern").arg(cited(QString(letter))));
        return letter != '!';
    }

    const TextBoard& finish() {
        board_.width = static_cast<std::size_t>(std::max(1, stated_.width));
        board_.rows.resize(std::max(board_.rows.size(), static_cast<std::size_t>(stated_.height)));
        return board_;
    }

private:
    void addRun(QChar letter, int count, int line, qsizetype column) {
        board_.rows.resize(static_cast<std::size_t>(y_) + 1, {line});
        TextRow& row = board_.rows.back();
        const int width = static_cast<int>(row.letters.size()) + count;
        if (std::max(width, y_ + 1) > limits::boardSide)
            failAt(placeOf(line, column),
                   ImportWords::tr("the counts here make the board too large; the limit is %1 cells each way")
                       .arg(limits::boardSide));
        if ((stated_.width > 0 && width > stated_.width) || (stated_.height > 0 && y_ >= stated_.height))
            failAt(placeOf(line, column),
                   ImportWords::tr("the pattern is larger than the %1 by %2 cells that its header states")
                       .arg(stated_.width)
                       .arg(stated_.height));
        if (row.letters.empty())
            row = {line, {}, static_cast<int>(column)};
        row.letters.append(static_cast<std::size_t>(count), letter.unicode());
    }

    Size stated_;
    TextBoard board_;
    int count_ = 0;
    int y_ = 0;
};

/// "x = 3, y = 3, rule = B3/S23"; none if the line is no header.
std::optional<Size> rleHeaderOf(const QString& line, int number, LevelBuilder& builder) {
    static const QRegularExpression header(
        R"(^\s*x\s*=\s*(\d+)\s*[,;\s]\s*y\s*=\s*(\d+)(?:.*rule\s*=\s*([^\s:]+))?)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression conway("^(B3/S23|23/3|S23/B3|Life)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = header.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const auto side = [&](int group) {
        return static_cast<int>(std::min(match.captured(group).toDouble(), 1e9));
    };
    builder.checkedSize(std::max(1, side(1)), std::max(1, side(2)), placeOf(number));
    if (match.hasCaptured(3) && !match.captured(3).contains(conway))
        builder.note(placeOf(number),
                     ImportWords::tr("the pattern was made for other rules than Conway's; it will follow "
                                     "the game's"));
    return Size{side(1), side(2)};
}

/// Says whether the pattern goes on after this line.
bool takeRleLine(RlePattern& pattern, const QString& line, int number) {
    for (qsizetype at = 0; at < line.size(); ++at)
        if (!pattern.take(line[at], number, at + 1))
            return false;
    return true;
}

} // namespace

void readLifeRle(const QString& text, LevelBuilder& builder) {
    LifeSymbols symbols(builder, "o", "b");
    // Whatever stands before a header or after a `!` is talk. Only a file with no header can do without one.
    static const QRegularExpression headerLike(R"((?mi)^[ \t]*x[ \t]*=)");
    bool mayBegin = !text.contains(headerLike);
    std::optional<RlePattern> pattern;
    QString title;
    int number = 0;
    int lastUsed = 0;
    for (const QStringView view : linesOf(text)) {
        ++number;
        const QString line = view.toString();
        if (view.trimmed().isEmpty() || view.trimmed().startsWith('#')) {
            title = view.trimmed().startsWith(u"#N") ? line.trimmed().mid(2) : title;
            continue;
        }
        lastUsed = number;
        const std::optional<Size> stated = pattern ? std::nullopt : rleHeaderOf(line, number, builder);
        if (stated || std::exchange(mayBegin, false))
            pattern.emplace(std::exchange(title, {}), number, stated.value_or(Size{0, 0}));
        if (!pattern && line.contains(headerLike))
            failAt(placeOf(number), ImportWords::tr("a header is written like this: x = 3, y = 3"));
        if (pattern && !stated && !takeRleLine(*pattern, line, number)) {
            symbols.add(pattern->finish());
            pattern.reset();
        }
    }
    if (pattern)
        failAt(placeOf(lastUsed), ImportWords::tr("the pattern is cut off; it should end with \"!\""));
}

void readLifeCells(const QString& text, LevelBuilder& builder) {
    static const QRegularExpression name(R"(^!\s*Name:(.*))", QRegularExpression::CaseInsensitiveOption);
    LifeSymbols symbols(builder, "O", ".");
    TextBoard board;
    // A blank line is an empty row, except at either end.
    const auto finishBoard = [&] {
        while (!board.rows.empty() && board.rows.back().letters.empty())
            board.rows.pop_back();
        if (!board.rows.empty())
            symbols.add(std::exchange(board, {}));
    };
    int number = 0;
    for (QStringView line : linesOf(text)) {
        ++number;
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
        if (!line.startsWith('!')) {
            if (!line.isEmpty() || !board.rows.empty())
                board.rows.push_back({number, line.toString().toStdU32String()});
        } else if (const QRegularExpressionMatch match = name.match(line.toString()); match.hasMatch()) {
            finishBoard();
            board.title = match.captured(1);
        }
    }
    finishBoard();
}

} // namespace understudy
