#pragma once

#include "app/window/look/file_drops.h"
#include "core/model/media.h"
#include "core/model/result.h"

#include <QWidget>
#include <functional>

namespace understudy {

using TakePicture = std::function<Result<>(Artwork artwork, const QString& path)>;

/// Opens a file dialog. `take` is not called if it is cancelled.
void askForPictureFiles(QWidget& owner, bool several, TakePaths take);

/// Has the widget take picture files that are dropped on it. Other files pass on to its parents.
void acceptPictureDrops(QWidget& widget, TakePaths take);

/// Reads the files in the background and offers each to `take`, unless `owner` is gone by then. One message
/// tells of all that could not be read or were refused.
void importPictures(QWidget& owner, const QStringList& paths, TakePicture take);

} // namespace understudy
