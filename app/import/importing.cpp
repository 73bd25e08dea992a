#include "app/import/importing.h"

#include "app/import/import_words.h"
#include "core/model/limits.h"
#include "learning/editing/kind_edits.h"

#include <numeric>

namespace understudy {
namespace {

constexpr qsizetype mostUnknownsListed = 8;

std::vector<std::size_t> levelsTaken(const LevelFile& file, const ImportOptions& options) {
    if (options.levels)
        return *options.levels;
    std::vector<std::size_t> all(file.levels.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// For each of the file's symbols, whether those levels have it.
std::vector<bool> symbolsInUse(const LevelFile& file, const ImportOptions& options) {
    std::vector<char> stacks(file.stacks.size());
    for (const std::size_t level : levelsTaken(file, options))
        for (const std::uint16_t stack : file.levels[level].cells)
            stacks[stack] = 1;
    if (options.margin > 0)
        stacks[file.padding] = 1;
    if (options.border && file.border)
        stacks[*file.border] = 1;
    std::vector<bool> symbols(file.symbols.size());
    for (std::size_t stack = 0; stack < stacks.size(); ++stack)
        for (const SymbolUse use : file.stacks[stack].uses)
            symbols[use.symbol] = symbols[use.symbol] || stacks[stack] != 0;
    return symbols;
}

QString whyUnknown(const std::string& symbol) {
    if (QString::fromStdString(symbol).contains(QChar::ReplacementCharacter))
        return ImportWords::tr("this is not UTF-8 text; save the file again as UTF-8");
    if (symbol == "\t")
        return ImportWords::tr("a tab could be any number of cells; put spaces in its place");
    if (letterLength(symbol) < symbol.size())
        return ImportWords::tr("%1 is neither a symbol in the game's legend nor the name of one of its kinds")
            .arg(cited(symbol));
    return ImportWords::tr("the symbol %1 is not in the game's legend").arg(cited(symbol));
}

class ImportMaker {
public:
    ImportMaker(const LevelFile& file, const Game& game, const ImportOptions& options)
        : file_(file), options_(options), grown_{.kinds = game.kinds}, firstNew_(game.kinds.size()),
          places_(file.stacks.size(), unplaced) {
        const std::vector<bool> used = symbolsInUse(file, options);
        for (std::size_t symbol = 0; symbol < used.size(); ++symbol)
            meanings_.push_back(used[symbol] || options.addsUnusedKinds ? meaningOf(file.symbols[symbol])
                                                                        : Pile());
    }

    Result<edit::Import> make() {
        edit::Import import{
            {grown_.kinds.begin() + static_cast<std::ptrdiff_t>(firstNew_), grown_.kinds.end()}};
        for (const std::size_t number : levelsTaken(file_, options_)) {
            const FileLevel& level = file_.levels[number];
            if (const QString fault = faultInSize(areaOf(level).size); !fault.isEmpty())
                return problemIn(file_.path, level.place, fault);
            const Board& board = import.boards.emplace_back(boardOf(level));
            if (const QString fault = faultInThings(board); !fault.isEmpty())
                return problemIn(file_.path, level.place, fault);
        }
        return import;
    }

private:
    static constexpr int unplaced = -1;

    Pile meaningOf(const FileSymbol& symbol) {
        if (!symbol.isNew)
            return symbol.things.value_or(Pile());
        Kind kind = symbol.asNew;
        kind.name = freeKindName(grown_, kind.name);
        grown_.kinds.push_back(std::move(kind));
        return {Piece{static_cast<KindId>(grown_.kinds.size() - 1)}};
    }

    Stack stackOf(const FileStack& found) const {
        Stack stack{found.spelling, {}};
        for (const SymbolUse use : found.uses)
            for (const Piece piece : meanings_[use.symbol])
                if (!stack.has(piece.kind))
                    stack.pieces.push_back({piece.kind, use.facing.isZero() ? piece.facing : use.facing});
        return stack;
    }

    bool isBordered() const { return options_.border && file_.border; }

    /// The board, measured from the level's own corner.
    Area areaOf(const FileLevel& level) const {
        const Area area = Area{{}, level.size}.grown(options_.margin);
        return isBordered() ? Area{area.at - Cell{1, 0}, {area.size.width + 2, area.size.height + 1}} : area;
    }

    std::uint16_t stackAt(const FileLevel& level, Cell cell) const {
        const Area own{{}, level.size};
        if (const int index = (cell.y * level.size.width) + cell.x; own.contains({cell, {}}))
            return level.cells[static_cast<std::size_t>(index)];
        return own.grown(options_.margin).contains({cell, {}}) ? file_.padding : file_.border.value_or(0);
    }

    Board boardOf(const FileLevel& level) {
        const Area area = areaOf(level);
        Board board{area.size, {}, Grid(area.size), level.title};
        std::vector<std::uint16_t> used;
        forEachCell(area, [&](Cell cell) {
            const std::uint16_t stack = stackAt(level, cell);
            if (places_[stack] == unplaced) {
                places_[stack] = static_cast<int>(used.size());
                used.push_back(stack);
                board.stacks.push_back(stackOf(file_.stacks[stack]));
            }
            board.cells.set(cell - area.at, static_cast<std::uint16_t>(places_[stack]));
        });
        for (const std::uint16_t stack : used)
            places_[stack] = unplaced;
        return board;
    }

    QString faultInSize(Size size) {
        cells_ += static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
        if (std::max(size.width, size.height) > limits::boardSide || cells_ > limits::cellsInGame)
            return ImportWords::tr(
                       "with its margin the board is too large; the limit is %1 cells each way, and "
                       "%2 in a game")
                .arg(limits::boardSide)
                .arg(limits::cellsInGame);
        return {};
    }

    QString faultInThings(const Board& board) {
        if (const std::optional<Placement> misfit = firstMisfit(board, grown_.kinds))
            return ImportWords::tr("the %1 in row %2, column %3 of this board is too large to fit there")
                .arg(cited(grown_.kind(misfit->piece.kind).name), QString::number(misfit->at.y + 1),
                     QString::number(misfit->at.x + 1));
        std::size_t things = 0;
        forEachCell(board.area(), [&](Cell cell) { things += board.at(cell).pieces.size(); });
        things_ += things;
        if (things > limits::objects || things_ > limits::objectsInGame)
            return ImportWords::tr("there are too many things; the limit is %1 on a board and %2 in a game")
                .arg(limits::objects)
                .arg(limits::objectsInGame);
        return {};
    }

    const LevelFile& file_;
    const ImportOptions& options_;
    /// The game's kinds, and then the new ones.
    Game grown_;
    std::size_t firstNew_;
    /// By symbol.
    std::vector<Pile> meanings_;
    /// For each of the file's stacks, its index among those of the board that is being made.
    std::vector<int> places_;
    std::size_t cells_ = 0;
    std::size_t things_ = 0;
};

} // namespace

Result<> checkSymbols(const LevelFile& file, const ImportOptions& options) {
    const std::vector<bool> used = symbolsInUse(file, options);
    const FileSymbol* first = nullptr;
    QStringList others;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const FileSymbol& symbol = file.symbols[index];
        if (!used[index] || !symbol.isUnknown())
            continue;
        if (!first)
            first = &symbol;
        else if (others.size() <= mostUnknownsListed)
            others << (others.size() < mostUnknownsListed ? cited(symbol.text) : QStringLiteral("..."));
    }
    if (!first)
        return {};
    const QString cause = whyUnknown(first->text);
    return problemIn(
        file.path, first->place,
        others.isEmpty() ? cause : ImportWords::tr("%1 (also unknown: %2)").arg(cause, others.join(' ')));
}

Result<edit::Import> importOf(const LevelFile& file, const Game& game, const ImportOptions& options) {
    return checkSymbols(file, options).and_then([&] { return ImportMaker(file, game, options).make(); });
}

Result<Game> imported(const LevelFile& file, const Game& game, const ImportOptions& options) {
    return importOf(file, game, options).and_then([&](edit::Import import) -> Result<Game> {
        Result<Game> after = edited(game, std::move(import));
        if (!after)
            return problemIn(file.path, {}, QString::fromStdString(after.error().message));
        return after;
    });
}

} // namespace understudy
