#include "app/import/level_builder.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr qsizetype mostImportedLines = 1'000'000;

} // namespace

LevelBuilder::LevelBuilder(const QString& path, const Game& game, const ReadingOptions& options)
    : game_(game), options_(options), file_{.path = path},
      legend_(options.symbols.begin(), options.symbols.end()) {
    for (const Stack& stack : game.legend)
        if (!anyOf(stack.pieces, [&](Piece piece) { return game.kind(piece.kind).deleted; }))
            legend_.emplace(stack.symbol, stack.pieces);
    for (const auto& [symbol, pile] : legend_)
        if (const std::u32string letters = QString::fromStdString(symbol).toStdU32String();
            letters.size() == 1)
            legendLetters_.insert(letters.front());
    for (const KindId id : game.liveKinds())
        kindsByName_.insert(QString::fromStdString(game.kind(id).name).toCaseFolded(), id);
}

std::optional<Pile> LevelBuilder::inLegend(const std::string& symbol) const {
    const auto found = legend_.find(symbol);
    return found == legend_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Pile> LevelBuilder::named(const QStringList& names) const {
    for (const QString& name : names)
        if (const auto found = kindsByName_.find(name.toCaseFolded()); found != kindsByName_.end())
            return Pile{Piece{game_.kindNamed(name.toStdString()).value_or(*found)}};
    return std::nullopt;
}

FileSymbol LevelBuilder::lookUp(const std::string& text, const QString& place, const SymbolLore& lore) const {
    FileSymbol symbol{text, place, inLegend(text), lore.kind};
    if (!symbol.things && !lore.kind.name.empty())
        symbol.things = named(QStringList{QString::fromStdString(lore.kind.name)} + lore.synonyms);
    if (lore.kind.name.empty())
        symbol.asNew.name = fitForName(ImportWords::tr("thing %1").arg(QString::fromStdString(text)));
    return symbol;
}

void LevelBuilder::takeDashForFloor(FileSymbol& symbol) {
    if (symbol.things || (symbol.text != "-" && symbol.text != "_"))
        return;
    symbol.things = Pile();
    note({}, ImportWords::tr("%1 is not in the game's legend, so it is taken for an empty cell")
                 .arg(cited(symbol.text)));
}

std::uint16_t LevelBuilder::addSymbol(FileSymbol symbol) {
    if (const auto found = symbolsByText_.find(symbol.text); found != symbolsByText_.end())
        return found->second;
    if (file_.symbols.size() >= limits::symbols)
        failAt(symbol.place,
               ImportWords::tr("there are too many different symbols; the limit is %1").arg(limits::symbols));
    const auto index = static_cast<std::uint16_t>(file_.symbols.size());
    symbolsByText_.emplace(symbol.text, index);
    file_.symbols.push_back(std::move(symbol));
    return index;
}

std::uint16_t LevelBuilder::addStack(FileStack stack, const QString& place) {
    if (file_.stacks.size() >= std::numeric_limits<std::uint16_t>::max())
        failAt(place, ImportWords::tr("things are stacked in too many different ways; the limit is %1")
                          .arg(limits::symbols));
    file_.stacks.push_back(std::move(stack));
    return static_cast<std::uint16_t>(file_.stacks.size() - 1);
}

std::uint16_t LevelBuilder::addAlone(FileSymbol symbol) {
    const QString place = symbol.place;
    FileStack stack{.spelling = symbol.text};
    stack.uses.push_back({addSymbol(std::move(symbol))});
    return addStack(std::move(stack), place);
}

Size LevelBuilder::checkedSize(std::int64_t width, std::int64_t height, const QString& place) const {
    if (std::max(width, height) > limits::boardSide)
        failAt(
            place,
            ImportWords::tr("the board is too large; the limit is %1 cells each way").arg(limits::boardSide));
    if (std::min(width, height) < 1)
        failAt(place, ImportWords::tr("the board has no cells"));
    if (cells_ + static_cast<std::size_t>(width * height) > limits::cellsInGame)
        failAt(place, ImportWords::tr("the boards are too large together; the limit is %1 cells")
                          .arg(limits::cellsInGame));
    if (file_.levels.size() >= limits::levels)
        failAt(place, ImportWords::tr("there are too many levels; the limit is %1").arg(limits::levels));
    return {static_cast<int>(width), static_cast<int>(height)};
}

FileLevel& LevelBuilder::addLevel(const QString& title, const QString& place, Size size) {
    const auto cells = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
    cells_ += cells;
    return file_.levels.emplace_back(
        FileLevel{fitForName(title), place, size, std::vector<std::uint16_t>(cells, file_.padding)});
}

void LevelBuilder::addBoard(const TextBoard& board, const Interpreter& interpret) {
    std::size_t width = board.width;
    for (const TextRow& row : board.rows)
        width = std::max(width, row.letters.size());
    const QString place = placeOf(board.rows.front().line);
    const Size size = checkedSize(static_cast<std::int64_t>(width), std::ssize(board.rows), place);
    FileLevel& level = addLevel(board.title, place, size);
    for (std::size_t y = 0; y < board.rows.size(); ++y) {
        const TextRow& row = board.rows[y];
        for (std::size_t x = 0; x < row.letters.size(); ++x) {
            const auto [known, isFirst] = stacksByLetter_.try_emplace(row.letters[x]);
            if (isFirst)
                known->second = interpret(QString::fromUcs4(&row.letters[x], 1).toStdString(),
                                          placeOf(row.line, row.column + static_cast<int>(x)));
            level.cells[(y * width) + x] = known->second;
        }
    }
}

void LevelBuilder::note(const QString& place, const QString& words) {
    if (Note* same = findIf(notes_, [&](const Note& note) { return note.words == words; }))
        ++same->repeats;
    else
        notes_.push_back({place, words});
}

void LevelBuilder::noteParting(const QString& place) {
    note(place, ImportWords::tr("a new level with no title is taken to begin here"));
}

void LevelBuilder::noteWordsLeftOut(int line) {
    note(placeOf(line), ImportWords::tr("taken for words, not for a row of a board, and left out"));
}

LevelFile LevelBuilder::finish(LevelFormat format) {
    if (file_.levels.empty())
        failAt({}, ImportWords::tr("there is no level in this file"));
    file_.format = format;
    for (const Note& note : notes_) {
        const QString more = ImportWords::tr("%1 and %2 more").arg(note.place).arg(note.repeats);
        file_.notes << placed(note.repeats > 0 && !note.place.isEmpty() ? more : note.place, note.words);
    }
    return std::move(file_);
}

QList<QStringView> linesOf(const QString& text) {
    if (text.count('\n') > mostImportedLines)
        failAt({}, ImportWords::tr("there are too many lines; the limit is %1").arg(mostImportedLines));
    return QStringView(text).split(u'\n');
}

std::string fitForName(const QString& text) {
    // There is room left for the number that tells two namesakes apart.
    std::u32string letters = text.simplified().toStdU32String().substr(0, limits::nameLetters - 8);
    std::erase_if(letters, [](char32_t letter) { return letter < U' '; });
    return QString::fromStdU32String(letters).trimmed().toStdString();
}

} // namespace understudy
