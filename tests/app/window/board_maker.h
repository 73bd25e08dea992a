#pragma once

#include "tests/app/window/typist.h"

namespace understudy {

/// A game with these rows, in which # is a wall, o a ball, . a floor, * a ball on a floor, = a paddle three
/// cells wide, and & a ball on a wall.
Game boardGame(const QStringList& rows);

/// A maker who draws boards too.
class BoardMaker : public Maker {
public:
    using Maker::Maker;
    /// In Draw mode, on `boardGame(rows)`.
    explicit BoardMaker(const QStringList& rows);

    BoardEditor& editor() const { return *studio().controls().editor; }
    BoardView& view() const { return editor().view(); }
    bool isDrawing() const { return studio().mode().isDrawing(); }
    const Board& board() const { return editor().desk().board(); }
    /// The level's symbols, with | between its rows. A large thing shows only at its corner.
    QString rows() const { return rowsOf(board()); }
    QString rowsOf(const Board& shown) const;
    /// How many times Undo could be pressed.
    int undoSteps() const;

    QPoint pointAt(Cell cell) const;
    void clickAt(Cell cell) const;
    /// Presses the button at the first cell and moves through the rest. `letGo` ends it.
    void holdThrough(const std::vector<Cell>& cells) const;
    void letGo(Cell cell) const;
    void stroke(const std::vector<Cell>& cells) const;

    /// Moves the board's cursor there with the arrow keys.
    void walkTo(Cell cell) const;
};

} // namespace understudy
