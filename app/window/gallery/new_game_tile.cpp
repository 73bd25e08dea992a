#include "app/window/gallery/new_game_tile.h"

#include "app/window/look/controls.h"

namespace understudy {

NewGameTile::NewGameTile() {
    setLook(this, "panel");
    setAccessibleName(tr("Your own game"));
    QLabel* blurb = makeLabel(tr("Draw on an empty board, and teach it anything you like."), "hint");
    blurb->setWordWrap(true);
    blurb->setAlignment(Qt::AlignTop);
    QPushButton* button = makeButton(tr("New game"), "draw-mode", "primary");
    connect(button, &QPushButton::clicked, this, &NewGameTile::chosen);

    QVBoxLayout* column = makeColumn(this, {.margin = 10});
    column->addWidget(makeLabel(tr("Your own game"), "heading"));
    column->addWidget(blurb, 1);
    column->addWidget(button);
}

} // namespace understudy
