#include "tests/bench/simulated/setting.h"

#include "core/model/lists.h"

namespace understudy::simulated {
namespace {

std::vector<Part> drawParts(int rules, Luck& luck) {
    std::vector<Part> parts{Part::Hero, Part::Mover, Part::Wall, Part::Item};
    std::vector<Part> extras{Part::Mover, Part::Block, Part::Item, Part::Ground, Part::Shot};
    luck.shuffle(extras);
    for (std::size_t extra = 0; std::cmp_less(extra, rules / 5); ++extra)
        parts.push_back(extras[extra % extras.size()]);
    luck.shuffle(parts);
    return parts;
}

Kind drawKind(Part part, std::size_t number, Luck& luck) {
    const std::string consonants = "bdfgklmnprstvzhjw";
    const std::string vowels = "aeiou";
    return {.name = {consonants.at(number), luck.oneOf(vowels), luck.oneOf(consonants), luck.oneOf(vowels)},
            .milliCellsPerSecond = luck.oneOf({6, 10, 12, 15}) * milliCellsPerCell,
            .solid = part == Part::Wall || part == Part::Block,
            .backdrop = part == Part::Ground,
            .turns = true};
}

int drawHeadcount(Part part, int cells, Luck& luck) {
    switch (part) {
    case Part::Hero:
        return 1;
    case Part::Mover:
        return luck.between(1, 3);
    case Part::Wall:
        return cells * luck.between(6, 14) / 100;
    case Part::Block:
    case Part::Item:
        return luck.between(1, 6);
    case Part::Ground:
        return cells * luck.between(10, 25) / 100;
    case Part::Shot:
        break;
    }
    return 0;
}

} // namespace

std::vector<KindId> Setting::kinds(std::initializer_list<Part> wanted) const {
    std::vector<KindId> found;
    for (KindId kind{}; numberOf(kind) < parts.size(); kind = idAfter(kind))
        if (contains(wanted, partOf(kind)))
            found.push_back(kind);
    return found;
}

Setting drawSetting(int rules, Luck& luck) {
    Setting setting{.parts = drawParts(rules, luck), .heroGoes = luck.percent(35)};
    Game& game = setting.blank;
    for (KindId kind{}; numberOf(kind) < setting.parts.size(); kind = idAfter(kind)) {
        game.kinds.push_back(drawKind(setting.partOf(kind), numberOf(kind), luck));
        game.legend.push_back({game.kinds.back().name.substr(0, 1), {{kind}}});
    }
    game.counters.push_back({"fuel", luck.between(3, 6)});
    game.counters.push_back({"tokens", 0});
    game.levels.push_back(drawBoard(setting, luck));
    return setting;
}

Shared<Board> drawBoard(const Setting& setting, Luck& luck) {
    const int spare = static_cast<int>(setting.parts.size()) / 4;
    Board board{{luck.between(6, 10) + spare, luck.between(5, 8) + spare}, setting.blank.legend};
    const int cells = board.size.width * board.size.height;
    std::vector<std::uint16_t> stacks;
    for (std::size_t kind = 0; kind < setting.parts.size(); ++kind)
        stacks.insert(stacks.end(), static_cast<std::size_t>(drawHeadcount(setting.parts[kind], cells, luck)),
                      static_cast<std::uint16_t>(kind));
    stacks.resize(static_cast<std::size_t>(cells), static_cast<std::uint16_t>(board.stacks.size()));
    board.stacks.push_back({" ", {}});
    luck.shuffle(stacks);
    board.cells = Grid(board.size, stacks);
    return Shared(std::move(board));
}

} // namespace understudy::simulated
