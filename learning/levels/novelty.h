#pragma once

#include "core/model/board.h"
#include "learning/levels/raster.h"

namespace understudy::levels {

/// The least novelty that a new level is delivered with.
constexpr double leastNovelty = 0.15;

/// Levels that a new one must not be too like.
class KnownLevels {
public:
    void add(const Board& board);
    /// Against the nearest known level or mirror image of one, with their top-left corners together: of the
    /// cells that are not empty in both, the share that differ.
    double noveltyOf(const Board& board) const;

private:
    std::vector<Raster<std::uint32_t>> known_;
};

} // namespace understudy::levels
