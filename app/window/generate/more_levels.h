#pragma once

#include "app/window/studio/menu_items.h"
#include "app/window/studio/playback.h"

#include <QWidget>

namespace understudy {

class ReviewSheet;

/// The More levels button, which owns the review sheet.
class MoreLevels : public QWidget {
    Q_OBJECT

public:
    MoreLevels(Document& document, Playback& playback, FrameClock& clock, MenuItems& menus);

private:
    ReviewSheet* sheet_ = nullptr;
};

} // namespace understudy
