#include "learning/levels/blueprint.h"

namespace understudy::levels {

Area Cluster::area() const {
    std::uint64_t columns = corners | (corners >> 32U);
    columns |= columns >> 16U;
    columns |= columns >> 8U;
    const auto across = static_cast<int>(std::bit_width(columns & 0xFFU));
    const int down = (static_cast<int>(std::bit_width(corners)) + side - 1) / side;
    return {at, {across + each.width - 1, down + each.height - 1}};
}

} // namespace understudy::levels
