#include "app/window/gallery/starter_tile.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/stage/stage.h"

namespace understudy {

StarterTile::StarterTile(Starter starter) : starter_(std::move(starter)) {
    setLook(this, "panel");
    setAccessibleName(textOf(starter_.board.title));
    QLabel* blurb = makeLabel(textOf(starter_.blurb), "hint");
    blurb->setWordWrap(true);
    blurb->setAlignment(Qt::AlignTop);
    blurb->setFixedHeight(50);

    QHBoxLayout* others = makeRow();
    others->addWidget(
        makeInvitation(Invitation::Watch, tr("Watch it taught"), "watch", tr("See how it is done")));
    others->addWidget(makeInvitation(Invitation::Play, tr("Play it"), "play", tr("Play the finished game")));
    QVBoxLayout* column = makeColumn(this, {.margin = 10});
    column->addWidget(makeThumbnail());
    column->addWidget(makeLabel(textOf(starter_.board.title), "heading"));
    column->addWidget(blurb);
    column->addWidget(
        makeInvitation(Invitation::Teach, tr("Teach it"), "teach", tr("Make up the rules yourself")));
    column->addLayout(others);
}

QWidget* StarterTile::makeThumbnail() {
    const Game& game = starter_.board;
    const Rulebook rules(game);
    const World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
    auto* thumbnail =
        new Stage({world, rules, frameOf(world, rules, std::nullopt)}, Viewport::Framing::BoardOnly);
    thumbnail->setAccessibleName(tr("The board"));
    thumbnail->setFixedHeight(150);
    thumbnail->setCursor(Qt::PointingHandCursor);
    connect(thumbnail, &Stage::released, this, [this] { Q_EMIT chosen(starter_, Invitation::Teach); });
    return thumbnail;
}

QWidget* StarterTile::makeInvitation(Invitation invitation, const QString& text, const QString& icon,
                                     const QString& tip) {
    QPushButton* button = makeButton(text, icon, invitation == Invitation::Teach ? "primary" : "pill");
    button->setToolTip(tip);
    button->setAccessibleDescription(textOf(starter_.board.title));
    connect(button, &QPushButton::clicked, this, [this, invitation] { Q_EMIT chosen(starter_, invitation); });
    return button;
}

} // namespace understudy
