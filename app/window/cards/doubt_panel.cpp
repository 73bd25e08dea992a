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
    Area scene = heart;
    for (const Area area : areas)
        if (gapBetween(heart, area) <= furthestCellsPictured)
            scene = unionOf(scene, area);
    return scene.grown(1);
}

QWidget* makeSide(const Doubt& doubt, const Doubt::Side& side, const Game& game, QPushButton* button) {
    auto* whole = new QFrame;
    setLook(whole, "inset");

    QVBoxLayout* column = makeColumn(whole, {.margin = 4, .gap = 4});
    column->addWidget(new GhostPicture(doubt.world, game, sceneOf(doubt), side.ghosts));
    column->addWidget(makeSentence(side.effect, game, "hint"), 1);
    column->addWidget(button);
    return whole;
}

} // namespace

DoubtPanel::DoubtPanel(const Doubt& doubt, const Game& game) {
    QPushButton* keep = makeButton(tr("Keep this"), "check", "pill");
    QPushButton* swap = makeButton(tr("Use that"), "change", "pill");
    connect(keep, &QPushButton::clicked, this, &DoubtPanel::kept);
    connect(swap, &QPushButton::clicked, this, &DoubtPanel::swapped);
    auto* sides = new QGridLayout;
    sides->setSpacing(4);
    sides->addWidget(makeLabel(tr("I did this"), "hint"), 0, 0, Qt::AlignHCenter);
    sides->addWidget(makeLabel(tr("Or that?"), "hint"), 0, 1, Qt::AlignHCenter);
    sides->addWidget(makeSide(doubt, doubt.played, game, keep), 1, 0);
    sides->addWidget(makeSide(doubt, doubt.other, game, swap), 1, 1);
    for (const int side : {0, 1})
        sides->setColumnStretch(side, 1);
    QVBoxLayout* column = makeColumn(this, {.gap = 2});
    column->addSpacing(4);
    column->addWidget(makeLabel(tr("I wasn't sure just now."), "section"));
    column->addLayout(sides);
}

} // namespace understudy
