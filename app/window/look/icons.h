#pragma once

#include <QIcon>
#include <QPalette>

namespace understudy {

/// One of our line icons. It takes the role's colour each time that it is drawn, so it follows the theme.
QIcon lineIcon(const QString& name, QPalette::ColorRole role = QPalette::ButtonText);

/// An icon in its own colours.
QIcon colourIcon(const QString& name);

} // namespace understudy
