#pragma once

#include <QColor>
#include <QString>

namespace understudy {

/// The colours of one theme.
struct Scheme {
    QColor window;
    QColor panel;
    QColor button;
    QColor line;
    QColor text;
    QColor softText;
    QColor faintText;
    /// Behind whatever is picked or new.
    QColor chosen;
    QColor focus;
    QColor warning;
};

/// Widgets pick their part of it with `setLook`.
QString styleSheetOf(const Scheme& scheme);

} // namespace understudy
