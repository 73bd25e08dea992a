#include "app/window/cards/doubt_panel.h"

#include "app/window/cards/ghost_picture.h"
#include "app/window/look/controls.h"
#include "app/window/look/sentence_label.h"

namespace understudy {
namespace {

/// Any further, and the pictures would be too small to read.
constexpr int furthestCellsPictured = 6;

Area unionOf(Area a, Area b) {
    const Cell at{std::min(a.at.x, b.at.x), std::min(a.at.y, b.at.y)};
    return {at, {std::max(a.right(), b.right()) - at.x, std::max(a.bottom(), b.bottom()) - at.y}};
}

/// The same for both pictures, so that only the ghosts differ.
Area sceneOf(const Doubt& doubt) {
    std::vector<Area> areas;
    for (const Thing& thing : doubt.event.cast())
        areas.push_back(thing.area());
    for (const Doubt::Side* side : {&doubt.played, &doubt.other})
        for (const Ghost& ghost : side->ghosts)
            for (const Cell cell : ghost.trail)
                areas.push_back({cell, ghost.size});
    const Area heart = areas.empty() ? Area{doubt.event.cell, {}} : areas.front();
    Area scene = heart.grown(1);
    for (const Area area : areas)
        if (gapBetween(heart, area) <= furthestCellsPictured)
            scene = unionOf(scene, area);
    return scene.grown(1);
}

QWidget* makeSide(const Doubt& doubt, const Doubt::Side& side, const Game& game, QPushButton* button) {
    QVBoxLayout* column = makeColumn(nullptr, {.gap = 4});
    column->addWidget(makeSentence(side.effect, game, "hint"), 1);
    column->addWidget(button);
    auto* whole = new QFrame;
    setLook(whole, "inset");
    QHBoxLayout* row = makeRow(whole, {.margin = 4});
    row->addWidget(new GhostPicture(doubt.world, game, sceneOf(doubt), side.ghosts));
    row->addLayout(column, 1);
    return whole;
}

} // namespace

DoubtPanel::DoubtPanel(const Doubt& doubt, const Game& game) {
    QPushButton* keep = makeButton(tr("Keep this"), "check", "pill");
    QPushButton* swap = makeButton(tr("Use that"), "change", "pill");
    connect(keep, &QPushButton::clicked, this, &DoubtPanel::kept);
    connect(swap, &QPushButton::clicked, this, &DoubtPanel::swapped);
    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addWidget(makeLabel(tr("I wasn't sure just now. I did this:"), "section"));
    column->addWidget(makeSide(doubt, doubt.played, game, keep));
    column->addWidget(makeLabel(tr("Or did you mean that?"), "section"));
    column->addWidget(makeSide(doubt, doubt.other, game, swap));
}

} // namespace understudy
