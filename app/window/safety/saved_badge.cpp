#include "app/window/safety/saved_badge.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/safety/notice_bar.h"

#include <QFileInfo>

namespace understudy {

SavedBadge::SavedBadge(QWidget& window, const SafetyClock& clock) : QLabel(&window) {
    setLook(this, "caption");
    // Yellow would look like a button.
    setStyleSheet("background: " + hue::ghost.name());
    setTextFormat(Qt::PlainText);
    setMargin(8);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&clock, &SafetyClock::secondPassed, this, [this] {
        if (!isHidden() && --secondsLeft_ == 0)
            hide();
    });
}

void SavedBadge::flash(const QString& path) {
    secondsLeft_ = 3;
    const QString name = fontMetrics().elidedText(QFileInfo(path).completeBaseName(), Qt::ElideMiddle, 400);
    setText(tr("Saved \"%1\"").arg(name));
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() / 4);
    raise();
    show();
    alertScreenReader(*this);
}

} // namespace understudy
