#include "tests/learning/random_teaching.h"

#include "core/model/fixed.h"
#include "learning/teaching/cards/dials.h"
#include "tests/support/games.h"

namespace understudy {
namespace {

int below(std::mt19937& chance, std::size_t count) { return static_cast<int>(chance() % count); }

template <typename List> auto anyIn(const List& list, std::mt19937& chance) {
    return list[chance() % std::size(list)];
}

KindId anyKind(const Session& session, std::mt19937& chance) {
    return static_cast<KindId>(below(chance, session.game().kinds.size()));
}

Stance anyStance(std::mt19937& chance) { return static_cast<Stance>(below(chance, 3)); }

Spot anySpot(std::mt19937& chance) { return {below(chance, 80) / 10.0 - 1, below(chance, 70) / 10.0 - 1}; }

Command randomGesture(const Session& session, std::mt19937& chance) {
    const World& world = session.world();
    std::vector<Thing> things = session.question()->about.event.cast();
    if (things.empty() || below(chance, 4) == 0)
        things = world.thingsIn(world.area());
    const Thing thing = things.empty() ? Thing{} : anyIn(things, chance);
    const Cell cell{below(chance, 6), below(chance, 5)};
    const KindId kind = anyKind(session, chance);
    switch (below(chance, 20)) {
    case 0:
        return gesture::Put{thing.id, below(chance, 2) == 0 ? cell : thing.home};
    case 1:
        return gesture::Delete{thing.id};
    case 2:
        return gesture::Add{kind, cell};
    case 3:
        return gesture::Change{thing.id, kind};
    case 4:
        return command::Count{"lives", gesture::Count::Mode::By, -1,
                              below(chance, 2) == 0 ? thing.id : ObjectId::None, 2};
    case 5:
        return gesture::Turn{thing.id, anyIn(fourWays, chance)};
    case 6:
        return gesture::Pace{thing.id, below(chance, 2) == 0 ? -20 : 30};
    case 7:
        return gesture::Attach{thing.id, things.empty() ? ObjectId::None : anyIn(things, chance).id};
    case 8:
        return gesture::All{thing.id};
    case 9:
        return gesture::Dice{thing.id, static_cast<gesture::Dice::How>(below(chance, 5))};
    case 10:
        return anyIn(std::array<Command, 4>{gesture::Win{}, gesture::Lose{},
                                            command::Count{"score", gesture::Count::Mode::By, 10},
                                            command::Count{"gold", gesture::Count::Mode::To, 3}},
                     chance);
    case 11:
        return anyIn(
            std::array<Command, 3>{gesture::Sound{"pop"}, gesture::Sound{"zap"}, gesture::Message{"Hi"}},
            chance);
    default:
        break;
    }
    gesture::Drag drag{thing.id, {spotOf(thing.position)}};
    for (int legs = 1 + (below(chance, 4) / 3); legs > 0; --legs)
        drag.path.push_back(
            {drag.path.back().x + below(chance, 3) - 1, drag.path.back().y + below(chance, 3) - 1});
    return drag;
}

/// Something that a rule's card can do; most often the latest rule's.
Command randomEdit(const Session& session, std::mt19937& chance) {
    const Game& game = session.game();
    const Rule rule = below(chance, 3) == 0 ? anyIn(game.rules, chance) : *game.rule(session.latestRule());
    const DemonstrationId example =
        rule.examples.empty() ? DemonstrationId::None : anyIn(rule.examples, chance);
    const auto dial = static_cast<std::size_t>(below(chance, 1 + dialsOf(rule, game).size()));
    const std::array<Command, 10> edits{
        command::Choose{rule.id, static_cast<std::size_t>(below(chance, 3))},
        command::Forget{rule.id},
        command::ShowAgain{rule.id, example},
        command::DropExample{rule.id, example},
        command::Settle{rule.id, anyStance(chance)},
        command::Split{rule.id},
        command::Confirm{rule.id},
        command::Dub{rule.id,
                     static_cast<std::size_t>(below(chance, 2)),
                     {Remark::Form::Sound, below(chance, 3) == 0 ? "" : "coin"}},
        command::Tune{rule.id, dial, 1.0 + below(chance, 9)},
        command::CopyRules{anyKind(session, chance), anyKind(session, chance)}};
    return anyIn(edits, chance);
}

Trigger randomTrigger(const Session& session, std::mt19937& chance) {
    const Group subject = session.game().kinOf(anyKind(session, chance));
    const Group other = session.game().kinOf(anyKind(session, chance));
    const std::array<Trigger, 10> triggers{{{Cause::Blocked, subject, other},
                                            {Cause::Touch, subject, other},
                                            {Cause::Separate, subject, other},
                                            {Cause::Covered, subject, other},
                                            {Cause::Edge, subject},
                                            {Cause::Gone, subject},
                                            {Cause::Click, subject},
                                            {.cause = Cause::Press, .key = Key::Left},
                                            {.cause = Cause::Counter, .value = 10},
                                            {.cause = Cause::Timer, .subject = subject, .value = 20}}};
    return anyIn(triggers, chance);
}

/// A way to leave the present: along the timeline, or for a question that the game has not asked.
Command randomDetour(const Session& session, std::mt19937& chance) {
    const std::int64_t tick = below(chance, static_cast<std::size_t>(session.timeline().end()) + 1);
    const std::optional<Mark> mark = session.timeline().lastMark(tick, [](const Mark&) { return true; });
    const std::array<Command, 7> detours{command::Seek{tick},
                                         command::Rewind{mark.value_or(Mark{}).id},
                                         command::Rewind{session.lastEvent().value_or(Mark{}).id},
                                         command::Rewind{session.lastEvent().value_or(Mark{}).id},
                                         command::Teach{},
                                         command::Teach{},
                                         command::Imagine{randomTrigger(session, chance)}};
    return anyIn(detours, chance);
}

Command randomAnswer(const Session& session, std::mt19937& chance) {
    const int roll = below(chance, 20);
    if (roll < 11)
        return randomGesture(session, chance);
    if (roll == 11)
        return command::Skip{};
    if (roll == 12)
        return command::AcceptGuess{};
    return command::Done{roll % 2 == 0, roll == 13, roll > 17 ? anyStance(chance) : Stance::Here};
}

} // namespace

Rows randomRows(std::mt19937& chance) {
    constexpr std::string_view symbols = "            ##brux.._~go*";
    Rows rows(5, std::string(6, ' '));
    for (std::string& row : rows)
        for (char& cell : row)
            cell = anyIn(symbols, chance);
    rows[2].replace(1, 3, "===");
    return rows;
}

Game randomGame(std::mt19937& chance) {
    Game game = toyGame(randomRows(chance));
    if (below(chance, 2) == 0)
        return game;
    for (Kind& kind : game.kinds) {
        kind.motion = anyIn(std::array{Motion::Grid, Motion::Grid, Motion::Free, Motion::Physical}, chance);
        kind.oneWay = below(chance, 8) == 0;
        kind.waits = below(chance, 8) == 0;
        if (kind.motion == Motion::Grid)
            continue;
        kind.shape = static_cast<Shape>(below(chance, 3));
        kind.trim = {100 * below(chance, 10), 100 * below(chance, 10)};
        kind.stuff = {anyIn(std::array{0, 30, 100, 100, 5000}, chance), 50 * below(chance, 3),
                      50 * below(chance, 3)};
        kind.tumbles = below(chance, 3) == 0;
    }
    return game;
}

Command randomCommand(const Session& session, std::mt19937& chance) {
    const int whim = below(chance, 40);
    if (whim < 4 && !session.game().rules.empty())
        return randomEdit(session, chance);
    if (whim == 4)
        return below(chance, 3) == 0 ? Command(command::Redo{}) : command::Undo{};
    if (whim == 5 || (whim < 14 && !session.question()))
        return randomDetour(session, chance);
    if (session.question() && whim != 6)
        return randomAnswer(session, chance);

    const int roll = below(chance, 20);
    if (const std::vector<Occurrence> listed = session.untaught(); roll == 0 && !listed.empty())
        return command::Ask{anyIn(listed, chance).id};
    if (roll == 1 || session.world().standing != Standing::Playing)
        return command::Start{.seed = chance()};
    if (roll == 2)
        return command::Click{{below(chance, 6), below(chance, 5)}};
    if (roll == 3 && session.rules().hasOffGrid())
        return below(chance, 2) == 0 ? Command(command::Pointer{anySpot(chance)})
                                     : command::Stroke{{anySpot(chance), anySpot(chance), anySpot(chance)}};
    if (roll < 9)
        return KeyChange{static_cast<Key>(below(chance, 5)), roll % 3 != 0};
    return command::Play{1 + below(chance, 25)};
}

} // namespace understudy
