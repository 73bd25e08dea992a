#pragma once

#include "core/engine/rulebook.h"

#include <QString>

namespace understudy {

/// What is printed on the key.
QString keyCaption(Key key);

/// A sentence that lists the keys which do something, or says that none does.
QString aboutKeys(const Rulebook& rules);

} // namespace understudy
