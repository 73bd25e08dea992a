#include "app/window/gallery/starter_tile.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/stage/stage.h"
#include <QCoreApplication>

namespace understudy {
namespace {

constexpr int usualThumbnail = 150;
constexpr int largeThumbnail = 192;

} // namespace

StarterTile::StarterTile(Starter starter, Shape shape) : starter_(std::move(starter)) {
    setAccessibleName(textOf(starter_.board.title));
    if (shape == Shape::Wide)
        layOutWide();
    else
        layOutUpright(shape == Shape::Large ? largeThumbnail : usualThumbnail);
}

void StarterTile::layOutUpright(int thumbnailHeight) {
    setLook(this, "panel");
    QVBoxLayout* column = makeColumn(this, {.margin = 10});
    QWidget* thumbnail = makeThumbnail();
    thumbnail->setFixedHeight(thumbnailHeight);
    column->addWidget(thumbnail);
    column->addWidget(makeLabel(textOf(starter_.board.title), "heading"));
    column->addWidget(makeBlurb(), 1);
    column->addLayout(makeInvitations());
}

void StarterTile::layOutWide() {
    setLook(this, "lit");
    QWidget* thumbnail = makeThumbnail();
    thumbnail->setFixedSize(170, 124);
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 4});
    words->addStretch();
    words->addWidget(makeLabel(tr("A good board to begin with"), "section"));
    words->addWidget(makeLabel(textOf(starter_.board.title), "heading"));
    words->addWidget(makeBlurb());
    words->addStretch();
    QLayout* invitations = makeInvitations();
    invitations->setAlignment(Qt::AlignVCenter);
    QHBoxLayout* row = makeRow(this, {.margin = 10, .gap = 16});
    row->addWidget(thumbnail);
    row->addLayout(words, 5);
    row->addLayout(invitations, 2);
}

QLabel* StarterTile::makeBlurb() const {
    QLabel* blurb = makeLabel(QCoreApplication::translate("Library", starter_.blurb.c_str()), "hint");
    blurb->setWordWrap(true);
    blurb->setAlignment(Qt::AlignTop);
    return blurb;
}

QLayout* StarterTile::makeInvitations() {
    QHBoxLayout* others = makeRow();
    others->addWidget(
        makeInvitation(Invitation::Watch, tr("Watch it taught"), "watch", tr("See how it is done")));
    others->addWidget(makeInvitation(Invitation::Play, tr("Play it"), "play", tr("Play the finished game")));
    QVBoxLayout* column = makeColumn();
    column->addWidget(
        makeInvitation(Invitation::Teach, tr("Teach it"), "teach", tr("Make up the rules yourself")));
    column->addLayout(others);
    return column;
}

QWidget* StarterTile::makeThumbnail() {
    const Game& game = starter_.board;
    const Rulebook rules(game);
    const World world = World::begin(game.levels.front(), game.kinds, game.counters, 1);
    Frame frame = frameOf(world, rules, std::nullopt);
    frame.shot = Camera().follow(world, rules, std::nullopt);
    auto* thumbnail = new Stage({world, rules, std::move(frame)}, Viewport::Framing::BoardOnly);
    thumbnail->setAccessibleName(tr("The board"));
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
