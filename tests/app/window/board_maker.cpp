#include "tests/app/window/board_maker.h"

#include "app/window/look/words.h"
#include "core/format/game_text.h"

namespace understudy {

Game boardGame(const QStringList& rows) {
    const QString text = R"({"format": 1,
        "kinds": [{"name": "wall", "solid": true}, {"name": "ball"}, {"name": "floor", "backdrop": true},
                  {"name": "paddle", "solid": true, "size": [3, 1]}],
        "legend": {"#": ["wall"], "o": ["ball"], ".": ["floor"], "*": ["floor", "ball"], "=": ["paddle"],
                   "&": ["wall", "ball"]},
        "levels": [{"rows": ["%1"]}]})";
    return must(readGame(text.arg(rows.join(R"(", ")")).toStdString()));
}

BoardMaker::BoardMaker(const QStringList& rows) : Maker(boardGame(rows)) { click("Draw"); }

QString BoardMaker::rowsOf(const Board& shown) const {
    QStringList lines(shown.size.height);
    forEachCell(shown.area(), [&](Cell cell) { lines[cell.y] += textOf(shown.at(cell).symbol); });
    return lines.join('|');
}

int BoardMaker::undoSteps() const {
    Session copy = session();
    int steps = 0;
    while (copy.apply(command::Undo{}))
        ++steps;
    return steps;
}

QPoint BoardMaker::pointAt(Cell cell) const { return view().camera().rectOf({cell, {}}).center().toPoint(); }

void BoardMaker::clickAt(Cell cell) const { stroke({cell}); }

void BoardMaker::holdThrough(const std::vector<Cell>& cells) const {
    QTest::mousePress(&view(), Qt::LeftButton, {}, pointAt(cells.front()));
    for (const Cell cell : cells)
        QTest::mouseMove(&view(), pointAt(cell));
    view().repaint();
}

void BoardMaker::letGo(Cell cell) const {
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, pointAt(cell));
    QCoreApplication::processEvents();
}

void BoardMaker::stroke(const std::vector<Cell>& cells) const {
    holdThrough(cells);
    letGo(cells.back());
}

void BoardMaker::walkTo(Cell cell) const {
    const Cell way = cell - editor().pointer().cursor();
    for (int step = 0; step < std::abs(way.x); ++step)
        type(way.x > 0 ? Qt::Key_Right : Qt::Key_Left);
    for (int step = 0; step < std::abs(way.y); ++step)
        type(way.y > 0 ? Qt::Key_Down : Qt::Key_Up);
}

} // namespace understudy
