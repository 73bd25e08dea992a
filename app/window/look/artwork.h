#pragma once

#include "core/model/kind.h"

#include <QPainter>

namespace understudy {

/// Pixels and words fill `rect`; a photo or a drawing keeps its shape within it. Says whether the artwork was
/// sound: if not, nothing is drawn.
bool paintArtwork(QPainter& painter, const QRectF& rect, const Artwork& artwork, std::size_t frame = 0);

/// Stretches the pixels over `rect`, with hard edges.
void paintPixels(QPainter& painter, const QRectF& rect, const QImage& pixels);

/// The frame that shows at this tick of a game.
std::size_t frameAtTick(const Artwork& artwork, std::int64_t tick);

/// The size in cells that suits the artwork.
Size cellsFor(const Artwork& artwork);

inline bool isWords(const Kind& kind) { return kind.artwork && kind.artwork->form == Artwork::Form::Words; }

} // namespace understudy
