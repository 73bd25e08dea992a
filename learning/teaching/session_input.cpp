// The player's input: keys, clicks, strokes and the pointer.
#include "core/model/lists.h"
#include "core/player/pointing.h"
#include "learning/teaching/session.h"

#include <cmath>

namespace understudy {
namespace {

/// What is no number is not.
bool isWithinReach(Spot spot) {
    return std::abs(spot.x) <= limits::dragCells && std::abs(spot.y) <= limits::dragCells;
}

} // namespace

Result<> Session::perform(const KeyChange& change, Report& /*report*/) {
    // Letting go of a key that this moment does not have down changes nothing, and is not worth the future.
    if (!question_ && (change.down || contains(run_.world.keys.oldestFirst(), change.key)))
        dropFuture();
    if (change.down)
        held_.press(change.key);
    else
        held_.release(change.key);
    pending_.keys.push_back(change);
    return {};
}

Result<> Session::perform(const command::Click& click, Report& /*report*/) {
    if (!run_.world.area().contains({click.at, {}}))
        return refusal("That click is off the board.");
    if (!question_)
        dropFuture();
    pending_.clicks.push_back(click.at);
    return {};
}

Result<> Session::perform(const command::Stroke& stroke, Report& /*report*/) {
    if (stroke.path.empty() || stroke.path.size() > limits::dragPoints)
        return refusal("A stroke needs from 1 to " + std::to_string(limits::dragPoints) + " points.");
    if (!allOf(stroke.path, isWithinReach))
        return refusal("That stroke goes too far from the board.");
    if (!question_)
        dropFuture();
    pending_.strokes.emplace_back(lineThrough(stroke.path));
    return {};
}

Result<> Session::perform(const command::Pointer& pointer, Report& /*report*/) {
    if (!isWithinReach(pointer.at))
        return refusal("That pointer is too far from the board.");
    pointer_ = pointOnBoard(pointer.at, run_.world);
    if (!question_ && rules_.readsPointer() && pointer_ != run_.world.pointer)
        dropFuture();
    return {};
}

/// What the tick after the timeline's end is given, each time that it is run.
Input& Session::nextInput() {
    if (run_.interrupted)
        return *run_.interrupted;
    Input& input = run_.interrupted.emplace(std::exchange(pending_, {}));
    for (const Key key : run_.world.keys.oldestFirst())
        if (!contains(held_.oldestFirst(), key) && !contains(input.keys, KeyChange{key, false}))
            input.keys.insert(input.keys.begin(), {key, false});
    if (rules_.readsPointer() && pointer_ != run_.world.pointer)
        input.pointer = pointer_;
    return input;
}

} // namespace understudy
