#pragma once

#include "app/window/play/key_catcher.h"
#include "app/window/studio/studio.h"
#include "app/window/tools/key_clicker.h"
#include "app/window/tools/key_hand.h"

namespace understudy {

/// Decides whose a key is: the game's, the open question's, or that of the control which has the focus.
class StudioKeys : public QObject {
    Q_OBJECT

public:
    /// The studio's stage becomes its owner.
    StudioKeys(Studio& studio, Toolbox& toolbox);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepFocusOnStage();
    void share();

    Studio& studio_;
    const Studio::Controls& controls_;
    KeyCatcher game_;
    KeyHand* hand_;
    KeyClicker* clicker_;
};

} // namespace understudy
