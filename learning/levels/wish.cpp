#include "learning/levels/wish.h"

namespace understudy::levels {

Result<> checkSize(Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (shorter >= Wish::shortestSide && longer <= Wish::longestSide && size.cells() <= Wish::mostCells)
        return {};
    return refusal("A new level has from " + std::to_string(Wish::shortestSide) + " to " +
                   std::to_string(Wish::longestSide) + " cells each way, and at most " +
                   std::to_string(Wish::mostCells) + " in all.");
}

} // namespace understudy::levels
