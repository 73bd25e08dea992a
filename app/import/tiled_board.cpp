#include "app/import/tiled_board.h"

#include "core/model/limits.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// By the three flags (left to right, top to bottom, diagonal): where the tile's right side ends up.
constexpr std::array<Cell, 8> facingsOfFlags{{{}, {0, 1}, {}, {0, -1}, {-1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// A picture that turns can be mirrored to face left, or rotated to face up or down, but no more.
constexpr std::array<bool, 8> flagsAreExact{true, false, false, true, true, true, false, false};

bool looksLike(const Kind& a, const Kind& b) { return a.artwork == b.artwork && a.size == b.size; }

} // namespace

std::uint16_t TiledBoard::symbolOf(const TiledKind& found, const QString& place) {
    const Kind& kind = found.kind;
    const auto same = std::ranges::find_if(kinds_, [&](const Kind& other) {
        return other.name == kind.name && other.hidden == kind.hidden && looksLike(other, kind);
    });
    if (same != kinds_.end())
        return static_cast<std::uint16_t>(same - kinds_.begin());
    if (kinds_.size() >= limits::kinds)
        failAt(place,
               ImportWords::tr("the map has too many different things; the limit is %1").arg(limits::kinds));
    const auto namesakes = std::ranges::count(kinds_, kind.name, &Kind::name);
    FileSymbol symbol{.text = kind.name, .place = place, .asNew = kind};
    if (namesakes > 0)
        symbol.text += " (" + std::to_string(namesakes + 1) + ")";
    symbol.asNew.name = symbol.text;
    symbol.things = meaningOf(found, symbol.text);
    symbol.isNew = !symbol.things;
    // A tile may itself be called "wall (2)".
    while (builder_.addSymbol(symbol) != kinds_.size())
        symbol.text += '\'';
    kinds_.push_back(kind);
    return static_cast<std::uint16_t>(kinds_.size() - 1);
}

std::optional<Pile> TiledBoard::meaningOf(const TiledKind& found, const std::string& text) const {
    const auto& given = builder_.options().symbols;
    if (given.contains(text))
        return given.at(text);
    const Game& game = builder_.game();
    std::optional<Pile> renamed;
    for (const KindId id : game.liveKinds()) {
        const Kind& kind = game.kind(id);
        if (kind.name == text && (kind.artwork == found.kind.artwork || found.isNamed))
            return Pile{Piece{id}};
        if (!renamed && kind.artwork && looksLike(kind, found.kind) && kind.hidden == found.kind.hidden)
            renamed = Pile{Piece{id}};
    }
    return found.isNamed ? builder_.named({QString::fromStdString(found.kind.name)}) : renamed;
}

void TiledBoard::put(std::uint16_t symbol, std::uint32_t flags, Cell at, const QString& place) {
    const auto turn = static_cast<std::uint8_t>(flags >> 29U);
    if (!flagsAreExact.at(turn) && !std::exchange(hasOddFlips_, true))
        builder_.note({}, ImportWords::tr("some tiles are flipped in a way that a thing cannot face; they "
                                          "face the nearest way"));
    if (!facingsOfFlags.at(turn).isZero())
        builder_.symbol(symbol).asNew.turns = true;
    const Area covered{at, kinds_[symbol].size};
    if (const Area old = area_.value_or(covered); !area_ || !old.contains(covered)) {
        const Cell corner{std::min(old.at.x, at.x), std::min(old.at.y, at.y)};
        area_ = {corner, builder_.checkedSize(
                             std::int64_t{std::max(old.right(), covered.right())} - corner.x,
                             std::int64_t{std::max(old.bottom(), covered.bottom())} - corner.y, place)};
    }
    if (puts_.size() >= limits::objects)
        failAt(place, ImportWords::tr("there are too many things; the limit is %1").arg(limits::objects));
    forEachCell(isBuiltOfCells(symbol) ? covered : Area{at, {}}, [&](Cell cell) {
        puts_.push_back({cell, symbol, turn});
    });
}

bool TiledBoard::isBuiltOfCells(std::uint16_t symbol) const {
    const std::optional<Pile>& things = builder_.symbol(symbol).things;
    return things && allOf(*things, [&](Piece piece) {
               const Kind& kind = builder_.game().kind(piece.kind);
               return kind.size == Size{} && (kind.solid || kind.backdrop);
           });
}

void TiledBoard::finish() {
    if (!area_)
        return;
    const Area area = *area_;
    FileLevel& level = builder_.addLevel({}, {}, area.size);
    for (const Put put : puts_) {
        const int index = ((put.at.y - area.at.y) * area.size.width) + (put.at.x - area.at.x);
        std::uint16_t& cell = level.cells[static_cast<std::size_t>(index)];
        cell = stackedOn(cell, put);
    }
}

std::uint16_t TiledBoard::stackedOn(std::uint16_t below, Put put) {
    const std::uint64_t key = (std::uint64_t{below} << 32U) | (std::uint64_t{put.symbol} << 8U) | put.turn;
    if (const auto known = stacks_.find(key); known != stacks_.end())
        return known->second;
    FileStack stack = builder_.stack(below);
    if (std::erase_if(stack.uses, [&](SymbolUse use) { return use.symbol == put.symbol; }) > 0)
        builder_.note({}, ImportWords::tr("where the same thing lies twice in a cell, it is taken once"));
    stack.uses.push_back({put.symbol, facingsOfFlags.at(put.turn)});
    if (stack.uses.size() > limits::kindsInCell)
        failAt(
            ImportWords::tr("the cell at %1, %2").arg(put.at.x).arg(put.at.y),
            ImportWords::tr("too many things lie on each other; the limit is %1").arg(limits::kindsInCell));
    return stacks_[key] = builder_.addStack(std::move(stack), {});
}

} // namespace understudy
