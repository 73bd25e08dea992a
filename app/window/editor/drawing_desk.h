#pragma once

#include "app/window/studio/selection.h"
#include "app/window/studio/studio_mode.h"
#include "learning/editing/cutouts.h"

namespace understudy {

/// Paste has no button among the tools: it lasts until what was copied has been set down.
enum class BoardToolId : std::uint8_t { Brush, Line, Box, Fill, Eraser, Picker, Select, Paste };

/// How the tools that draw put things down.
struct BrushStyle {
    Cell facing;
    bool onTop = false;
    /// A box is filled in.
    bool filled = false;
};

/// Things on the board that have been selected. It holds them and not just their area, so that a selection
/// that is moved over other things does not gather those up.
struct Marquee {
    Cell at;
    Cutout cutout;

    Area area() const { return {at, cutout.size}; }
};

/// What the maker has in hand while drawing: the tool, the brush, the selected things and the copied ones.
class DrawingDesk : public QObject {
    Q_OBJECT

public:
    DrawingDesk(Document& document, const StudioMode& mode, Selection& selection);

    Document& document() const { return document_; }
    const Game& game() const { return document_.game(); }
    bool isDrawing() const { return mode_.isDrawing(); }
    std::size_t level() const { return document_.session().level().value_or(0); }
    const Board& board() const { return *game().levels.at(level()); }
    Area areaOf(Placement thing) const { return {thing.at, game().kind(thing.piece.kind).size}; }
    /// What covers the cell, the top one first.
    std::vector<Placement> thingsAt(Cell cell) const;

    BoardToolId tool() const { return tool_; }
    void setTool(BoardToolId tool);
    const BrushStyle& style() const { return style_; }
    void setStyle(BrushStyle style);
    /// Turns the selected things too.
    void setFacing(Cell facing);
    /// None only in a game with no kinds, or while not drawing.
    std::optional<Piece> brush() const;
    /// Takes up a tool that draws, if another was in hand.
    void dipInto(Piece piece);

    const std::optional<Marquee>& marquee() const { return marquee_; }
    /// Selects what is in the area; with `only`, just that kind. Any change to the game ends it.
    void select(Area area, std::optional<KindId> only = std::nullopt);
    void deselect();
    /// The edit that sets these things down, in place of the selected ones if there are any.
    edit::Paste placing(const Marquee& things) const;
    /// Makes that edit, and selects them.
    void place(Marquee things);

    const std::optional<Cutout>& copied() const { return copied_; }
    // These do nothing unless something is selected.
    void copy();
    void removeSelected();
    void flip(Flip way);

Q_SIGNALS:
    /// Something in hand has changed.
    void changed();
    /// The game has changed, or another level has come up.
    void boardChanged();
    /// Comes before `boardChanged`.
    void levelChanged();

private:
    void followGame();
    void followMode();
    void followKind();
    void takeDrawingTool();

    Document& document_;
    const StudioMode& mode_;
    Selection& selection_;
    std::size_t shownLevel_ = 0;
    BoardToolId tool_ = BoardToolId::Brush;
    /// The last tool that draws, which the picker goes back to.
    BoardToolId drawingTool_ = BoardToolId::Brush;
    /// The brush's last kind, which it has again after teaching.
    KindId lastKind_{};
    BrushStyle style_;
    std::optional<Marquee> marquee_;
    std::optional<Cutout> copied_;
};

/// Whether the tool puts the brush's kind on the board.
constexpr bool drawsThings(BoardToolId tool) { return tool <= BoardToolId::Fill; }

} // namespace understudy
