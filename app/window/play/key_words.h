#pragma once

#include "core/engine/rulebook.h"

#include <QString>

namespace understudy {

/// What is printed on the key.
QString keyCaption(Key key);

/// Lists the keys which do something and says if clicks do, or says that nothing does.
QString aboutControls(const Rulebook& rules);

} // namespace understudy
