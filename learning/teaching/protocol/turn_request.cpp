#include "learning/teaching/protocol/turn_request.h"

#include "core/format/words_json.h"
#include "core/player/pointing.h"
#include "learning/playtest/plan.h"

namespace understudy {
namespace {

bots::KeySet readKeySet(const Field& line, std::string_view name) {
    bots::KeySet keys;
    for (const Field& key : line.itemsOf(name, keyCount))
        keys = keys.with({readKey(key)});
    return keys;
}

void addKeyChanges(const Field& line, std::vector<Command>& input) {
    const bots::Act act{readKeySet(line, "keys"), readKeySet(line, "tap")};
    if (act.tapped.without(act.held) != act.tapped)
        line["tap"].fail("a key cannot be both held and tapped");
    // The world does not show a key whose press no tick has seen yet, so every key is told where to be.
    for (std::size_t number = 0; number < keyCount; ++number)
        if (const auto key = static_cast<Key>(number); !act.held.has(key))
            input.emplace_back(KeyChange{key, false});
    for (const KeyChange change : bots::inputFor(act, {}).keys)
        input.emplace_back(change);
}

command::Click readClickAt(const Field& at, const Session& session) {
    const Cell cell = cellClickedAt(at.spot(limits::dragCells), session.world(), session.shownRules());
    if (!session.world().area().contains({cell}))
        at.fail("this is off the board");
    return {cell};
}

} // namespace

AgentTurn readTurn(const Field& line, const Session& session) {
    if (session.question() != nullptr)
        line.fail(R"(a question is open; answer it, or begin the level with "ask": false)");
    AgentTurn turn;
    addKeyChanges(line, turn.input);
    if (const std::optional<Field> click = line.find("click"))
        turn.input.emplace_back(readClickAt(*click, session));
    if (const std::optional<Field> pointer = line.find("pointer"))
        turn.input.emplace_back(command::Pointer{pointer->spot(limits::dragCells)});
    if (const std::optional<Field> stroke = line.find("stroke"))
        turn.input.emplace_back(readStrokePath(*stroke));
    if (const std::optional<Field> ticks = line.find("ticks"))
        turn.play.ticks = ticks->whole(1, limits::timerTicks);
    return turn;
}

command::Stroke readStrokePath(const Field& path) {
    const std::vector<Field> points = path.items(1, limits::dragPoints);
    command::Stroke stroke;
    stroke.path.reserve(points.size());
    for (const Field& point : points)
        stroke.path.push_back(point.spot(limits::dragCells));
    return stroke;
}

} // namespace understudy
