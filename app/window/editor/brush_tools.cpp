#include "app/window/editor/brush_tools.h"

namespace understudy {

BoardTrial BoardBrush::hover(Cell cell) const {
    const std::optional<Piece> brush = desk().brush();
    if (!brush)
        return {};
    return {.ghost = Placement{*brush, desk().board().area().fit(desk().areaOf({*brush, cell}))}};
}

BoardTrial BoardBrush::drag(const BoardStroke& stroke) const {
    const std::optional<Piece> brush = desk().brush();
    if (!brush)
        return {};
    const Size size = desk().game().kind(brush->kind).size;
    return {.edit = edit::Paint{desk().level(), *brush, cellsOf(stroke, size), desk().style().onTop}};
}

std::vector<Cell> BoardBrush::cellsOf(const BoardStroke& stroke, Size /*size*/) const { return stroke.cells; }

std::vector<Cell> BoardLine::cellsOf(const BoardStroke& stroke, Size /*size*/) const {
    return lineBetween(stroke.from(), stroke.to());
}

std::vector<Cell> BoardBox::cellsOf(const BoardStroke& stroke, Size size) const {
    const Area box = desk().board().area().sharedWith(Area::between(stroke.from(), stroke.to()));
    const Area inside = box.grown(-1);
    const bool filled = desk().style().filled;
    std::vector<Cell> cells;
    forEachCell(box, [&](Cell cell) {
        if (filled || !inside.contains({cell, {}}))
            cells.push_back(box.fit({cell, size}));
    });
    return cells;
}

BoardTrial BoardFill::drag(const BoardStroke& stroke) const { return hover(stroke.from()); }

void BoardFill::finish(const BoardStroke& stroke) {
    if (const std::optional<Edit> fill = BoardBrush::drag(stroke).edit)
        desk().document().send(*fill);
}

std::vector<Cell> BoardFill::cellsOf(const BoardStroke& stroke, Size size) const {
    std::vector<Cell> flood = floodFrom(desk().board(), desk().game().kinds, stroke.from());
    if (size == Size{})
        return flood;
    // Larger things are laid in rows, and must not spill over whatever holds the flood in.
    std::ranges::sort(flood, std::less());
    std::vector<Cell> corners;
    std::ranges::copy_if(flood, std::back_inserter(corners), [&](Cell corner) {
        bool fits = true;
        forEachCell({corner, size},
                    [&](Cell cell) { fits = fits && std::ranges::binary_search(flood, cell, std::less()); });
        return fits;
    });
    return corners;
}

} // namespace understudy
