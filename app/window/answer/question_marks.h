#pragma once

#include "app/window/answer/draft.h"
#include "app/window/stage/canvas.h"

namespace understudy {

/// Draws what the question is about, the gestures so far, and ghosts of what they would come to.
void paintQuestion(Canvas& canvas, const Question& question, const Draft& draft);

} // namespace understudy
