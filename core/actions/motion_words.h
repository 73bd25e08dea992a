#pragma once

#include "core/actions/verb.h"
#include "core/engine/flight.h"
#include "core/model/sentence.h"

// The words for values that only things off the grid have.
namespace understudy {

/// "1 cell", "2.5 cells"
Sentence cellsWords(int thousandths);
/// "30° to the right"
Sentence turnWords(int degrees);
/// For a fixed way: "left", "right and 30° up"
Sentence bearingWords(const Way& way);
Sentence withSlant(const Sentence& way, int degrees);
/// "a wave", "a circle"
Sentence curveWords(const Curve& curve);
/// These two are empty, or begin with what joins them to the words before.
Sentence footingWords(Footing footing);
Sentence axesWords(Axes axes);

} // namespace understudy
