#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace understudy {

/// The SVG text written afresh, with nothing left in it that would have Qt read another file. It is refused
/// if it needs one, or would take long to draw. Every SVG that is not our own must pass through here.
Result<QByteArray> selfContainedSvg(const std::string& text);

} // namespace understudy
