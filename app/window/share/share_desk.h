#pragma once

#include "app/window/studio/menu_items.h"
#include "app/window/studio/playback.h"

namespace understudy {

/// The ways to show a game to others: as a web page, and as a clip. This widget is the Share button.
class ShareDesk : public QWidget {
    Q_OBJECT

public:
    ShareDesk(Document& document, Playback& playback, MenuItems& menus);
};

} // namespace understudy
