#pragma once

#include "app/import/tiled_node.h"

namespace understudy {

/// Exactly `count` tile numbers, with their flags, in any of Tiled's encodings. `holder` is the layer's
/// `data` itself, or a chunk of it. Nothing is ever unpacked past that count.
std::vector<std::uint32_t> decodeTiles(const TiledNode& data, const TiledNode& holder, std::size_t count);

} // namespace understudy
