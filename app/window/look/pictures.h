#pragma once

#include "core/model/game.h"

#include <QIcon>

#include <span>

namespace understudy {

/// Draws the kind's picture over the whole of `rect`. Without one, or with a damaged one, it is a plain
/// shape, whose colour and form come from its id and whether it is solid.
void paintKind(QPainter& painter, const QRectF& rect, KindId id, const Kind& kind, std::size_t frame = 0);

/// Numbers a kind that has the picture of an earlier one of its family, as one that was split off has.
void paintTwinBadge(QPainter& painter, const QRectF& rect, KindId id, std::span<const Kind> kinds);

/// An icon that keeps its colours when it is selected.
QIcon untintedIcon(const QPixmap& picture, QIcon otherSizes = {});

/// The picture on a square of stage, so that it reads on any background.
QIcon portraitIcon(const Game& game, KindId id);
/// The same for a kind that is in no game, `side` device pixels wide.
QPixmap portraitOf(const Kind& kind, int side);

} // namespace understudy
