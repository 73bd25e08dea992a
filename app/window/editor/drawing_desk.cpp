#include "app/window/editor/drawing_desk.h"

#include "app/window/editor/board_picture.h"
#include "core/model/lists.h"

namespace understudy {

DrawingDesk::DrawingDesk(Document& document, const StudioMode& mode, Selection& selection)
    : document_(document), mode_(mode), selection_(selection) {
    connect(&document, &Document::gameChanged, this, &DrawingDesk::followGame);
    connect(&document, &Document::applied, this, [this] {
        if (level() != shownLevel_)
            followGame();
    });
    connect(&mode, &StudioMode::changed, this, &DrawingDesk::followMode);
    connect(&selection, &Selection::changed, this, &DrawingDesk::followKind);
}

std::vector<Placement> DrawingDesk::thingsAt(Cell cell) const {
    std::vector<Placement> things = placementsIn(board(), game().kinds, {cell, {}});
    sortLowestFirst(things, game().kinds);
    std::ranges::reverse(things);
    return things;
}

void DrawingDesk::setTool(BoardToolId tool) {
    tool_ = tool;
    if (drawsThings(tool))
        drawingTool_ = tool;
    if (tool != BoardToolId::Select)
        marquee_.reset();
    Q_EMIT changed();
}

void DrawingDesk::setStyle(BrushStyle style) {
    style_ = style;
    Q_EMIT changed();
}

void DrawingDesk::setFacing(Cell facing) {
    style_.facing = facing;
    if (std::optional<Marquee> turned = marquee_) {
        for (Placement& thing : turned->cutout.things)
            thing.piece.facing = facing;
        place(std::move(*turned));
    }
    Q_EMIT changed();
}

std::optional<Piece> DrawingDesk::brush() const {
    const std::optional<KindId> kind = selection_.kind();
    return kind ? std::optional(Piece{*kind, style_.facing}) : std::nullopt;
}

void DrawingDesk::dipInto(Piece piece) {
    selection_.select(piece.kind);
    style_.facing = piece.facing;
    takeDrawingTool();
}

void DrawingDesk::select(Area area, std::optional<KindId> only) {
    area = board().area().sharedWith(area);
    marquee_.reset();
    if (area.size.width > 0 && area.size.height > 0)
        marquee_ = {area.at, copyOf(board(), game().kinds, area, only)};
    setTool(BoardToolId::Select);
}

void DrawingDesk::deselect() {
    marquee_.reset();
    Q_EMIT changed();
}

edit::Paste DrawingDesk::placing(const Marquee& things) const {
    Marquee lifted = marquee_.value_or(Marquee());
    return {level(), things.cutout, things.at, std::move(lifted.cutout), lifted.at};
}

void DrawingDesk::place(Marquee things) {
    if (!document_.send(Edit(placing(things))))
        return;
    // What was copied on a larger level may reach past the edge of this one.
    const Area kept = board().area().sharedWith(things.area());
    std::erase_if(things.cutout.things,
                  [&](Placement thing) { return !kept.contains(areaOf(thing).moved(things.at)); });
    things.cutout.size = kept.size;
    marquee_ = std::move(things);
    setTool(BoardToolId::Select);
}

void DrawingDesk::copy() {
    if (marquee_)
        copied_ = marquee_->cutout;
    Q_EMIT changed();
}

void DrawingDesk::removeSelected() {
    document_.send(Edit(placing({})));
    deselect();
}

void DrawingDesk::flip(Flip way) {
    if (marquee_)
        place({marquee_->at, flipped(marquee_->cutout, game().kinds, way)});
}

void DrawingDesk::followGame() {
    marquee_.reset();
    if (std::exchange(shownLevel_, level()) != level())
        Q_EMIT levelChanged();
    if (!selection_.kind())
        followKind();
    Q_EMIT boardChanged();
    Q_EMIT changed();
}

void DrawingDesk::followMode() {
    // While teaching, a selected kind would hide the other kinds' rules.
    if (isDrawing())
        followKind();
    else
        selection_.select(std::nullopt);
    deselect();
}

void DrawingDesk::followKind() {
    if (!isDrawing())
        return;
    if (const std::optional<KindId> kind = selection_.kind()) {
        // A facing that was meant for the hero must not end up on every wall.
        if (std::exchange(lastKind_, *kind) != *kind)
            style_.facing = {};
        takeDrawingTool();
    } else if (const std::vector<KindId> live = game().liveKinds(); !live.empty()) {
        selection_.select(contains(live, lastKind_) ? lastKind_ : live.front());
    }
}

void DrawingDesk::takeDrawingTool() { setTool(drawingTool_); }

} // namespace understudy
