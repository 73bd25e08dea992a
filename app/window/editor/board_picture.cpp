#include "app/window/editor/board_picture.h"

#include "app/window/look/theme.h"

#include <QPainter>

namespace understudy {
namespace {

/// In smaller cells a mark would be all that there is to see.
constexpr int smallestMarkedCell = 14;
constexpr std::size_t mostCellsRedrawnSingly = 20'000;

void paintFacingMark(QPainter& painter, const QRectF& rect, Cell facing) {
    const double size = std::min(rect.width(), rect.height()) * 0.2;
    const QPointF way(facing.x, facing.y);
    const QPointF across(-facing.y, facing.x);
    const QPointF tip =
        rect.center() + (QPointF(way.x() * rect.width(), way.y() * rect.height()) / 2) - (way * size * 0.2);
    const QPointF base = tip - (way * size * 1.3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hue::wings, size / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(hue::chalk);
    painter.drawPolygon(QPolygonF({tip, base + (across * size), base - (across * size)}));
    painter.restore();
}

/// Says how many things there are, where the top one may hide the others.
void paintStackCount(QPainter& painter, int cellPixels, int count) {
    const double side = cellPixels * 0.42;
    const QRectF badge(0, 0, side, side);
    QFont font = painter.font();
    font.setPixelSize(qRound(side * 0.8));
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::covered);
    painter.drawRoundedRect(badge, side / 4, side / 4);
    painter.setPen(hue::wings);
    painter.drawText(badge, Qt::AlignCenter, QLocale().toString(count));
}

bool numbersStacksAlike(const Board& a, const Board& b) {
    const auto [inA, inB] = std::ranges::mismatch(a.stacks, b.stacks);
    return inA == a.stacks.end() || inB == b.stacks.end();
}

} // namespace

void sortLowestFirst(std::vector<Placement>& things, std::span<const Kind> kinds) {
    const auto kindOf = [&](Placement thing) -> const Kind& { return kinds[numberOf(thing.piece.kind)]; };
    const auto standing =
        std::ranges::stable_partition(things, [&](Placement thing) { return kindOf(thing).isGround(); });
    // A cloud goes over the tiles of sky that it spans.
    std::stable_partition(things.begin(), standing.begin(),
                          [&](Placement thing) { return kindOf(thing).size == Size{}; });
}

const QImage& BoardPicture::update(const Shared<Board>& board, const std::vector<Kind>& kinds, Area area,
                                   int cellPixels) {
    const bool restyled = sprites_.restyle({.kinds = kinds, .cellPixels = cellPixels, .showHidden = true});
    const Shared<Board> before = std::exchange(board_, board);
    const bool keepsTiles = !restyled && before && numbersStacksAlike(*before, *board);
    const bool keepsPicture = std::exchange(area_, area) == area && keepsTiles && before->size == board->size;
    if (!keepsTiles)
        tiles_.clear();
    tiles_.resize(board->stacks.size());
    if (!keepsPicture)
        picture_ = QImage(rectOf(area).size(), QImage::Format_RGB32);

    for (const Area stale : keepsPicture ? changedSince(*before, kinds) : std::vector{area})
        if (!rectOf(stale).isEmpty()) {
            paintSmallThings(stale, kinds);
            paintLargeThings(stale, kinds);
        }
    return picture_;
}

std::vector<Area> BoardPicture::changedSince(const Board& before, std::span<const Kind> kinds) const {
    const int reach = std::max(largestSideOn(before, kinds), largestSideOn(*board_, kinds)) - 1;
    std::vector<Area> changed;
    const std::vector<Area> tiles = board_->cells.changesFrom(before.cells);
    for (const Area tile : tiles)
        forEachCell(tile.sharedWith(area_.grown(reach)).sharedWith(before.area()), [&](Cell cell) {
            if (board_->cells.at(cell) != before.cells.at(cell))
                changed.push_back(Area{cell, {}}.grown(reach).sharedWith(area_));
        });
    // Where cells are absorbed, a change in one can move every thing along its row and below.
    const bool isLocal = reach == 0 || (before.hasOnlyCorners && board_->hasOnlyCorners);
    const std::size_t side = (2 * static_cast<std::size_t>(reach)) + 1;
    if (changed.size() * side * side > mostCellsRedrawnSingly || (!isLocal && !tiles.empty()))
        return {area_};
    return changed;
}

QRect BoardPicture::rectOf(Area area) const {
    const Cell at = area.at - area_.at;
    return {QPoint(at.x, at.y) * sprites_.cellPixels(),
            QSize(area.size.width, area.size.height) * sprites_.cellPixels()};
}

/// Rows of pixels are copied by hand, since a call to QPainter costs more than a small cell does.
void BoardPicture::paintSmallThings(Area area, std::span<const Kind> kinds) {
    const std::ptrdiff_t side = sprites_.cellPixels();
    const std::ptrdiff_t stride = picture_.width();
    std::vector<const QRgb*> sources(tiles_.size());
    auto* const pixels = reinterpret_cast<QRgb*>(picture_.bits());
    forEachCell(area, [&](Cell cell) {
        const std::uint16_t stack = board_->cells.at(cell);
        if (!sources[stack]) {
            if (tiles_[stack].isNull())
                tiles_[stack] = tileOf(board_->stacks[stack], kinds);
            sources[stack] = reinterpret_cast<const QRgb*>(tiles_[stack].constBits());
        }
        QRgb* const corner = pixels + ((((cell.y - area_.at.y) * stride) + cell.x - area_.at.x) * side);
        for (std::ptrdiff_t row = 0; row < side; ++row)
            std::copy_n(sources[stack] + (row * side), side, corner + (row * stride));
    });
}

/// Wherever a large thing lies, all that is there is drawn afresh, in its order.
void BoardPicture::paintLargeThings(Area area, std::span<const Kind> kinds) {
    const auto areaOf = [&](Placement thing) {
        return Area{thing.at, kinds[numberOf(thing.piece.kind)].size};
    };
    const std::vector<Placement> large = largeThingsIn(*board_, kinds, area);
    if (large.empty())
        return;
    QPainter painter(&picture_);
    painter.setClipRect(rectOf(area));
    std::vector<Placement> things;
    for (const Placement thing : large) {
        const Area covered = area.sharedWith(areaOf(thing));
        painter.fillRect(rectOf(covered), hue::floor);
        things.push_back(thing);
        forEachCell(covered, [&](Cell cell) {
            for (const Piece small : board_->at(cell).pieces)
                if (areaOf({small, cell}).size == Size{})
                    things.push_back({small, cell});
        });
    }
    const auto orderOf = [&](Placement thing) {
        const Pile& pile = board_->at(thing.at).pieces;
        return std::tuple(thing.at.y, thing.at.x, std::ranges::find(pile, thing.piece) - pile.begin());
    };
    // They are in order already unless something small lies among them.
    if (!std::ranges::is_sorted(things, {}, orderOf))
        std::ranges::sort(things, {}, orderOf);
    things.erase(std::ranges::unique(things).begin(), things.end());
    sortLowestFirst(things, kinds);
    for (const Placement thing : things)
        paintPiece(painter, rectOf(areaOf(thing)), thing.piece);
}

QImage BoardPicture::tileOf(const Stack& stack, std::span<const Kind> kinds) {
    const int side = sprites_.cellPixels();
    QImage tile(side, side, QImage::Format_RGB32);
    tile.fill(hue::floor);
    std::vector<Placement> things;
    for (const Piece piece : stack.pieces)
        if (kinds[numberOf(piece.kind)].size == Size{})
            things.push_back({piece, {}});
    sortLowestFirst(things, kinds);

    QPainter painter(&tile);
    int standing = 0;
    for (const Placement thing : things) {
        paintPiece(painter, tile.rect(), thing.piece);
        standing += kinds[numberOf(thing.piece.kind)].isGround() ? 0 : 1;
    }
    if (standing > 1 && side >= smallestMarkedCell)
        paintStackCount(painter, side, standing);
    return tile;
}

void BoardPicture::paintPiece(QPainter& painter, const QRectF& rect, Piece piece) {
    painter.drawImage(rect, sprites_.imageOf(piece.kind, piece.facing));
    if (!piece.facing.isZero() && sprites_.cellPixels() >= smallestMarkedCell)
        paintFacingMark(painter, rect, piece.facing);
}

} // namespace understudy
