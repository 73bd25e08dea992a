// The edits that are not taught: of boards, levels, kinds and the game as a whole.
#include "core/model/overloaded.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

/// Whether a world that was made with one of them is still of use with the other.
bool playAlike(const Kind& a, const Kind& b) {
    const auto fields = [](const Kind& kind) {
        return std::tie(kind.size, kind.solid, kind.backdrop, kind.family, kind.deleted, kind.motion,
                        kind.shape, kind.trim, kind.stuff.weight, kind.tumbles, kind.oneWay, kind.waits);
    };
    return fields(a) == fields(b);
}

bool canPlayOn(const Game& before, const Game& after) {
    return before.counters == after.counters &&
           std::ranges::equal(before.kinds, std::span(after.kinds).first(before.kinds.size()), playAlike);
}

/// The level that the edit is about, if it must begin again.
std::optional<std::size_t> levelToBegin(const Edit& change, const Game& before, const Game& after) {
    using Level = std::optional<std::size_t>;
    const std::size_t last = after.levels.size() - 1;
    return std::visit(
        Overloaded{[&](const edit::AddLevel& add) -> Level { return std::min(add.at, last); },
                   [](const edit::DuplicateLevel& duplicate) -> Level { return duplicate.level + 1; },
                   [](const edit::MoveLevel& move) -> Level { return move.to; },
                   [](const edit::RenameLevel&) -> Level { return {}; },
                   [&](const edit::Import& import) -> Level {
                       return import.boards.empty() ? Level() : before.levels.size();
                   },
                   [&](const auto& other) -> Level {
                       if constexpr (requires { other.level; })
                           return std::min(other.level, last);
                       return {};
                   }},
        change);
}

} // namespace

Result<> Session::perform(const Edit& change, Report& report) {
    return edited(game(), change).map([&](Game next) {
        if (next == game())
            return;
        const std::optional<std::size_t> level = levelToBegin(change, game(), next);
        if (level || !canPlayOn(game(), next))
            editAndBegin(std::move(next), level.value_or(run_.level.value_or(0)), report);
        else
            edit({std::move(next)}, report);
    });
}

void Session::editAndBegin(Game next, std::size_t level, Report& report) {
    const bool keepsKinds = canPlayOn(game(), next);
    // A world that nothing has happened in is not worth its room in the history.
    if (!question_ && timeline().end() == 0 && run_.level)
        beginAgain();
    Snapshot before = snapshot(true);
    before.begins = true;
    commit(std::move(before), {std::move(next)}, report);
    listed_.clear();
    if (!keepsKinds)
        watched_ = {};
    begin(game().levels[level], level, run_.seed);
}

} // namespace understudy
