#pragma once

#include "core/engine/rulebook.h"

#include <QString>

namespace understudy {

/// What is printed on the key.
QString keyCaption(Key key);

/// Says what drawing and moving the mouse are for; empty if they are for nothing.
QString aboutMouse(const Rulebook& rules);

/// Lists the keys which do something and says what the mouse does, or says that nothing does.
QString aboutControls(const Rulebook& rules);

} // namespace understudy
