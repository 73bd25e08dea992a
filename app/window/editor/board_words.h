#pragma once

#include "app/window/editor/board_pointer.h"

#include <QCoreApplication>

namespace understudy {

/// What the editor calls its tools, its facings and the things on its board.
class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    struct Tool {
        BoardToolId id{};
        QString name;
        QString icon;
        Qt::Key key = Qt::Key_unknown;
        QString tip;
    };
    struct Facing {
        Cell way;
        QString name;
        QString icon;
    };

    /// Those that have a button, in the order of the buttons.
    static std::vector<Tool> tools();
    /// No facing, and then the four in the order that turning takes them.
    static std::vector<Facing> facings();

    /// How to use the tool that is in hand.
    static Sentence hint(const DrawingDesk& desk);
    /// Where the cursor is, and what is there or how far the stroke has come.
    static QString whereabouts(const DrawingDesk& desk, const BoardPointer& pointer);

private:
    /// Its name, and which way it faces.
    static QString nameOf(Piece piece, const Game& game);
};

} // namespace understudy
