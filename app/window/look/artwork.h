#pragma once

#include "core/model/kind.h"

#include <QPainter>

namespace understudy {

/// Pixels and words fill `rect`; a photo or a drawing keeps its shape within it. Says whether the artwork was
/// sound: if not, nothing is drawn.
bool paintArtwork(QPainter& painter, const QRectF& rect, const Artwork& artwork, std::size_t frame = 0);

/// Stretches the pixels over `rect`, with hard edges.
void paintPixels(QPainter& painter, const QRectF& rect, const QImage& pixels);

/// The size in cells that suits the artwork.
Size cellsFor(const Artwork& artwork);

} // namespace understudy
