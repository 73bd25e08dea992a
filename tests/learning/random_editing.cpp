#include "tests/learning/random_editing.h"

#include "learning/editing/cutouts.h"

namespace understudy {
namespace {

class RandomEditor {
public:
    RandomEditor(const Session& session, std::mt19937& chance)
        : game_(session.game()), level_(session.level().value_or(0)), chance_(chance) {}

    Edit any() {
        const int roll = upTo(10);
        if (roll < 5)
            return ofBoard();
        return roll < 9 ? ofKinds() : ofLevels();
    }

private:
    int upTo(std::size_t count) { return static_cast<int>(chance_() % count); }
    Cell cell() { return {upTo(8) - 1, upTo(7) - 1}; }
    KindId kind() { return static_cast<KindId>(upTo(game_.kinds.size())); }
    std::string family() { return std::array{"", "tile", "pet", "foe"}.at(chance_() % 4); }

    Edit ofBoard() {
        const Board& board = *game_.levels[level_];
        const Area area = Area::between(cell(), cell());
        const Cutout cutout = copyOf(board, game_.kinds, area);
        const std::array<Edit, 6> edits{
            edit::Paint{level_, {kind()}, {cell(), cell()}, upTo(2) == 0},
            edit::Paint{level_, {kind(), fourWays.at(chance_() % 4)}, lineBetween(cell(), cell())},
            edit::Erase{level_, floodFrom(board, game_.kinds, cell())},
            edit::Paste{level_, cutout, cell()},
            edit::Paste{level_, flipped(cutout, game_.kinds, static_cast<Flip>(upTo(2))), area.at, cutout,
                        area.at},
            edit::Resize{level_, upTo(3) - 1, upTo(3) - 1, upTo(3) - 1, upTo(3) - 1}};
        return edits.at(chance_() % edits.size());
    }

    Edit ofKinds() {
        const KindId id = kind();
        Kind changed = game_.kind(id);
        const std::string own = changed.family ? game_.nameOf(game_.kinOf(id)) : "";
        const std::string name = "thing " + std::to_string(upTo(9));
        switch (upTo(8)) {
        case 0:
            return edit::AddKind{{name}, family()};
        case 1:
            return edit::DuplicateKind{id};
        case 2:
            return edit::DeleteKind{id};
        case 3:
            changed.size = {1 + upTo(3), 1 + upTo(2)};
            return edit::ChangeKind{id, changed, own};
        case 4:
            changed.name = name;
            changed.solid = upTo(2) == 0;
            return edit::ChangeKind{id, changed, own};
        default:
            return edit::ChangeKind{id, changed, family()};
        }
    }

    Edit ofLevels() {
        const std::array<Edit, 5> edits{edit::AddLevel{level_, {6, 5}}, edit::DuplicateLevel{level_},
                                        edit::DeleteLevel{level_}, edit::MoveLevel{level_, 0},
                                        edit::RenameLevel{level_, "<b>"}};
        return edits.at(chance_() % edits.size());
    }

    const Game& game_;
    std::size_t level_;
    std::mt19937& chance_;
};

} // namespace

Edit randomStudioEdit(const Session& session, std::mt19937& chance) {
    return RandomEditor(session, chance).any();
}

} // namespace understudy
