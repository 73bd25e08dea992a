#include "core/player/tried_lines.h"

namespace understudy {

bool TriedLines::follow(const World& world) {
    const Shared<Origin> before = std::exchange(origin_, world.origin);
    const bool isNewTry = before.get() != origin_.get();
    if (world.standing == Standing::Won || before->board.get() != origin_->board.get()) {
        thisTry_.clear();
        lastTry_.clear();
    } else if (isNewTry && !thisTry_.empty()) {
        lastTry_ = std::exchange(thisTry_, {});
    }
    return isNewTry;
}

} // namespace understudy
