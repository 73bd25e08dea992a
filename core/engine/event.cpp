#include "core/engine/event.h"

namespace understudy {

std::vector<Thing> Event::cast() const {
    if (!newcomers.empty())
        return newcomers;
    std::vector<Thing> things;
    for (const Thing& thing : {mover, other})
        if (thing.exists())
            things.push_back(thing);
    return things;
}

} // namespace understudy
