#include "tests/learning/random_teaching.h"

namespace understudy {
namespace {

int below(std::mt19937& chance, std::size_t count) { return static_cast<int>(chance() % count); }

template <typename List> auto anyIn(const List& list, std::mt19937& chance) {
    return list[chance() % std::size(list)];
}

Command randomGesture(const Session& session, std::mt19937& chance) {
    const World& world = session.world();
    std::vector<Thing> things = session.question()->about.event.cast();
    if (things.empty() || below(chance, 4) == 0)
        things = world.thingsIn(world.area());
    const Thing thing = things.empty() ? Thing{} : anyIn(things, chance);
    const Cell cell{below(chance, 6), below(chance, 5)};
    const auto kind = static_cast<KindId>(below(chance, session.game().kinds.size()));
    switch (below(chance, 12)) {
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
    default:
        break;
    }
    gesture::Drag drag{thing.id, {Spot::of(thing.cell())}};
    for (int legs = 1 + (below(chance, 4) / 3); legs > 0; --legs)
        drag.path.push_back(
            {drag.path.back().x + below(chance, 3) - 1, drag.path.back().y + below(chance, 3) - 1});
    return drag;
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

Command randomCommand(const Session& session, std::mt19937& chance) {
    const int roll = below(chance, 20);
    if (const std::vector<Rule>& rules = session.game().rules; roll == 0 && !rules.empty()) {
        const RuleId rule = anyIn(rules, chance).id;
        return anyIn(
            std::array<Command, 3>{command::Choose{rule, 0}, command::Forget{rule}, command::ShowAgain{rule}},
            chance);
    }
    if (session.question()) {
        if (roll < 12)
            return randomGesture(session, chance);
        return roll == 12 ? Command(command::AcceptGuess{}) : command::Done{roll % 2 == 0, roll == 13};
    }
    if (const std::vector<Occurrence> listed = session.untaught(); roll == 1 && !listed.empty())
        return command::Ask{anyIn(listed, chance).id};
    if (roll == 2 || session.world().standing != Standing::Playing)
        return command::Start{.seed = chance()};
    if (roll < 9)
        return KeyChange{static_cast<Key>(below(chance, 5)), roll % 3 != 0};
    return command::Play{1 + below(chance, 25)};
}

} // namespace understudy
