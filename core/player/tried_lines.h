#pragma once

#include "core/engine/world.h"

namespace understudy {

/// Keeps the lines that the player drew in their last try at a level, to show faintly in the next.
class TriedLines {
public:
    using Path = std::vector<Spot>;

    explicit TriedLines(const World& world) : origin_(world.origin) {}

    void add(Path line) { thisTry_.push_back(std::move(line)); }
    /// Call it whenever play may have moved on. Says whether a new try has begun.
    bool follow(const World& world);
    const std::vector<Path>& lastTry() const { return lastTry_; }

private:
    Shared<Origin> origin_;
    std::vector<Path> thisTry_;
    std::vector<Path> lastTry_;
};

} // namespace understudy
