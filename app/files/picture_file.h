#pragma once

#include "core/model/geometry.h"
#include "core/model/media.h"
#include "core/model/result.h"

#include <QImage>

namespace understudy {

/// Reads a PNG, JPEG, GIF or SVG file by what is in it, whatever its ending. A small picture keeps its pixels
/// and a large one is scaled down. A refusal names the file. It may be called from any thread.
Result<Artwork> readPicture(const QString& path);

/// `form` is Pixels or Photo.
Artwork artworkOf(const QList<QImage>& frames, Artwork::Form form,
                  int framesPerSecond = Artwork{}.framesPerSecond);

/// One frame of Pixels or a Photo. Null if it is damaged or too large.
QImage imageOfFrame(const Artwork& artwork, std::size_t frame);

/// The size in cells that is nearest in shape: one cell one way, and a few the other.
Size cellsShapedLike(QSizeF picture);

} // namespace understudy
