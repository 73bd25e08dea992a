#include "app/window/editor/taking_tools.h"

namespace understudy {

BoardTrial BoardEraser::drag(const BoardStroke& stroke) const {
    return {.edit = edit::Erase{desk().level(), stroke.cells}};
}

void BoardEraser::take(Placement thing) {
    desk().document().send(Edit(edit::Erase{desk().level(), {thing.at}, thing.piece.kind}));
}

void BoardPicker::finish(const BoardStroke& stroke) {
    if (const std::vector<Placement> things = desk().thingsAt(stroke.to()); !things.empty())
        take(things.front());
}

void BoardPicker::take(Placement thing) { desk().dipInto(thing.piece); }

std::optional<Marquee> BoardSelect::movedBy(const BoardStroke& stroke) const {
    const std::optional<Marquee>& held = desk().marquee();
    if (!held || !held->area().contains({stroke.from(), {}}))
        return std::nullopt;
    return Marquee{desk().board().area().fit(held->area().moved(stroke.to() - stroke.from())), held->cutout};
}

BoardTrial BoardSelect::drag(const BoardStroke& stroke) const {
    if (const std::optional<Marquee> moved = movedBy(stroke))
        return {.edit = desk().placing(*moved), .frame = moved->area()};
    return {.frame = desk().board().area().sharedWith(Area::between(stroke.from(), stroke.to()))};
}

void BoardSelect::finish(const BoardStroke& stroke) {
    const std::optional<Marquee>& held = desk().marquee();
    if (stroke.isClick())
        desk().deselect();
    else if (std::optional<Marquee> moved = movedBy(stroke); !moved)
        desk().select(Area::between(stroke.from(), stroke.to()));
    else if (held && moved->at != held->at)
        desk().place(std::move(*moved));
}

void BoardSelect::take(Placement thing) { desk().select(desk().areaOf(thing), thing.piece.kind); }

Marquee BoardPaste::copiedAt(Cell cell) const {
    Cutout cutout = desk().copied().value_or(Cutout());
    return {desk().board().area().fit({cell, cutout.size}), std::move(cutout)};
}

BoardTrial BoardPaste::hover(Cell cell) const {
    const Marquee things = copiedAt(cell);
    return {.edit = desk().placing(things), .frame = things.area()};
}

void BoardPaste::finish(const BoardStroke& stroke) { desk().place(copiedAt(stroke.to())); }

} // namespace understudy
