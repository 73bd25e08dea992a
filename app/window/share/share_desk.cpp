#include "app/window/share/share_desk.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/share/clip_dialog.h"
#include "app/window/share/share_dialog.h"

namespace understudy {

ShareDesk::ShareDesk(Document& document, Playback& playback, MenuItems& menus) {
    auto* share = new QAction(lineIcon("share"), tr("S&hare…"), this);
    share->setIconText(tr("Share"));
    share->setIconVisibleInMenu(false);
    share->setShortcut(Qt::Key_F4);
    share->setToolTip(tr("Make a web page that your friends can play (F4)"));
    auto* clip = new QAction(tr("Save a &Clip…"), this);
    clip->setShortcut(Qt::SHIFT | Qt::Key_F4);
    menus.file << share << clip;
    makeRow(this)->addWidget(makeActionButton(share));

    connect(share, &QAction::triggered, this, [this, clip, &document, &playback] {
        playback.lookAway();
        connect(new ShareDialog(document, *this), &ShareDialog::clipWanted, clip, &QAction::trigger);
    });
    connect(clip, &QAction::triggered, this, [this, &document, &playback] {
        playback.lookAway();
        new ClipDialog(document, *this);
    });
    // An answer needs the room.
    connect(&document, &Document::questionChanged, this,
            [this, &document] { setHidden(document.hasQuestion()); });
}

} // namespace understudy
