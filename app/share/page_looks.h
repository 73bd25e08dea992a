#pragma once

#include "core/model/game.h"

#include <QJsonArray>

namespace understudy {

/// Every kind's pictures as PNGs, drawn as the window draws them, and the colour of its lines. This is
/// `Kit.looks` in app/web/script/types.d.ts.
QJsonArray looksForPage(const Game& game);

/// A small square picture that stands for the game, as a data URL.
QByteArray iconForPage(const Game& game);

} // namespace understudy
