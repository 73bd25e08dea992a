#pragma once

#include "learning/levels/gan/model.h"
#include "learning/levels/study.h"

#include <QString>

namespace understudy {

// A problem here names the file and the cause.

/// Beside the game: `maze.understudy` has `maze.understudy-model`.
QString modelPathOf(const QString& gamePath);

/// None if there is no such file. One that is damaged, or is not for this game's levels, is refused.
Result<std::optional<levels::Model>> loadModel(const QString& path, const levels::Study& study);

Result<> saveModel(const levels::Model& model, const QString& path);

} // namespace understudy
