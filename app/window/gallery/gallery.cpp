#include "app/window/gallery/gallery.h"

#include "app/window/gallery/recent_games.h"
#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/words.h"

#include "app/window/gallery/new_game_tile.h"
#include "core/model/lists.h"
#include <QDir>

namespace understudy {
namespace {

constexpr int tilesAcross = 4;
constexpr int offGridAcross = 3;
constexpr int recentAcross = 4;
constexpr int widestGallery = 1400;

bool leavesTheGrid(const Game& game) {
    return anyOf(game.kinds, [](const Kind& kind) { return kind.motion != Motion::Grid; });
}

} // namespace

Gallery::Gallery() : offGridHeading_(makeLabel(tr("Off the grid: gliding, falling and jumping"), "section")) {
    QVBoxLayout* yours = makeColumn(yours_);
    yours->addWidget(makeLabel(tr("Your games"), "section"));
    yours->addLayout(recent_);
    yours->addSpacing(4);
    yours->addWidget(makeLabel(tr("Boards"), "section"));

    auto* page = new QWidget;
    page->setMaximumWidth(widestGallery);
    QVBoxLayout* column = makeColumn(page, {.gap = 12});
    column->setContentsMargins(20, 8, 20, 18);
    column->addLayout(makeHeader());
    column->addWidget(yours_);
    column->addLayout(starters_);
    column->addWidget(offGridHeading_);
    column->addLayout(offGrid_);
    column->addStretch();
    for (int place = 0; place < recentAcross; ++place)
        recent_->setColumnStretch(place, 1);

    QScrollArea* scroller = makeScroller(page);
    scroller->setAlignment(Qt::AlignHCenter);
    makeColumn(this)->addWidget(scroller);
    setFocusPolicy(Qt::ClickFocus);
    refresh();
}

QLayout* Gallery::makeHeader() const {
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 0});
    words->addWidget(makeLabel(tr("Understudy"), "title"));
    words->addWidget(
        makeLabel(tr("Make a game by showing what should happen. Pick a board to begin!"), "soft"));
    QPushButton* open = makeButton(tr("Open a game…"), "open");
    connect(open, &QPushButton::clicked, this, &Gallery::openWanted);

    QPushButton* guide = makeButton(tr("Make your first game"), "teach", "primary");
    guide->setToolTip(tr("Five minutes, with a guide at your side"));
    connect(guide, &QPushButton::clicked, this, &Gallery::guideWanted);

    QHBoxLayout* row = makeRow(nullptr, {.gap = 16});
    row->addWidget(new IconLabel(colourIcon("understudy"), 68));
    row->addLayout(words, 1);
    row->addWidget(guide);
    row->addWidget(open);
    return row;
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    // A game that is opened from a file need not wait for every board to be read.
    if (starters_->isEmpty())
        addStarters();
}

void Gallery::addStarters() {
    auto* blank = new NewGameTile;
    connect(blank, &NewGameTile::chosen, this, &Gallery::newWanted);
    starters_->addWidget(blank, 0, 0);
    blank->show();
    int place = 1;
    for (Starter& starter : starters()) {
        const bool isFirst = place == 1;
        const bool isOffGrid = leavesTheGrid(starter.board);
        const auto upright = isOffGrid ? StarterTile::Shape::Large : StarterTile::Shape::Upright;
        auto* tile = new StarterTile(std::move(starter), isFirst ? StarterTile::Shape::Wide : upright);
        connect(tile, &StarterTile::chosen, this, &Gallery::starterChosen);
        if (isOffGrid) {
            offGrid_->addWidget(tile, offGrid_->count() / offGridAcross, offGrid_->count() % offGridAcross);
        } else {
            const int span = isFirst ? tilesAcross - 1 : 1;
            starters_->addWidget(tile, place / tilesAcross, place % tilesAcross, 1, span);
            place += span;
        }
        tile->show();
    }
    offGridHeading_->setVisible(!offGrid_->isEmpty());
    for (const auto& [grid, across] :
         {std::pair(starters_, tilesAcross), std::pair(offGrid_, offGridAcross)}) {
        grid->setSpacing(12);
        for (int column = 0; column < across; ++column)
            grid->setColumnStretch(column, 1);
    }
}

void Gallery::refresh() {
    clearLayout(recent_);
    int number = 0;
    for (const QString& path : recentGames()) {
        const QString name = recentNameOf(path);
        QPushButton* button = makeButton(fontMetrics().elidedText(name, Qt::ElideRight, 170), "open");
        button->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        connect(button, &QPushButton::clicked, this, [this, path] { Q_EMIT recentChosen(path); });
        recent_->addWidget(button, number / recentAcross, number % recentAcross);
        ++number;
    }
    yours_->setVisible(number > 0);
}

} // namespace understudy
