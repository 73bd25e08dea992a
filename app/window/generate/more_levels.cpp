#include "app/window/generate/more_levels.h"

#include "app/window/generate/review_sheet.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"

namespace understudy {

MoreLevels::MoreLevels(Document& document, Playback& playback, FrameClock& clock, MenuItems& menus) {
    auto* action = new QAction(lineIcon("more-levels"), tr("&More Levels…"), this);
    action->setIconText(tr("More levels"));
    action->setIconVisibleInMenu(false);
    action->setShortcut(Qt::Key_F8);
    action->setToolTip(tr("Have new levels made that are like yours, and pick the ones that you like (F8)"));
    menus.game << action;
    makeRow(this)->addWidget(makeActionButton(action));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(action, &QAction::triggered, this, [this, &document, &playback, &clock] {
        playback.lookAway();
        if (!sheet_)
            sheet_ = new ReviewSheet(document, clock, *this);
        sheet_->present();
    });
    const auto followState = [this, action, &document, &playback] {
        action->setEnabled(!playback.isLed() && !document.hasQuestion());
        // An answer needs the room.
        setHidden(document.hasQuestion());
    };
    connect(&document, &Document::questionChanged, this, followState);
    connect(&playback, &Playback::stateChanged, this, followState);
}

} // namespace understudy
