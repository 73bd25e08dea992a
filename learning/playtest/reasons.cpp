#include "learning/playtest/reasons.h"

#include "core/model/lists.h"
#include "learning/playtest/goals/goals.h"

namespace understudy::bots {
namespace {

bool isOnAnyLevel(KindId kind, const Game& game) {
    return anyOf(game.levels, [&](const Shared<Board>& board) {
        bool found = false;
        forEachCell(board->area(), [&](Cell cell) { found = found || board->at(cell).has(kind); });
        return found;
    });
}

} // namespace

std::vector<Sentence> lacksIn(const Rulebook& rules) {
    const Repertoire repertoire(rules);
    const auto isPlaced = [&](KindId kind) { return isOnAnyLevel(kind, rules.game()); };
    std::vector<Sentence> lacks;
    if (victoriesOf(rules).empty())
        lacks.emplace_back("This game has no goal yet: no rule wins it.");
    if (repertoire.isEmpty())
        lacks.emplace_back("This game has no keys yet: no key, click or line does anything.");
    else if (repertoire.clickable.empty() && !repertoire.draws && !anyOf(repertoire.players, isPlaced))
        lacks.emplace_back("This game has no player yet: no level has anything that the keys move.");
    return lacks;
}

Sentence reasonForWin(const Plan& proof) {
    const std::int64_t seconds = (ticksOf(proof) + ticksPerSecond - 1) / ticksPerSecond;
    if (allOf(proof, [](const Move& move) { return move.act == Act{}; }))
        return "It is won without doing anything.";
    return seconds <= 1 ? Sentence("A bot won it within a second of play.")
                        : Sentence::fill("A bot won it in {0} seconds of play.", {std::to_string(seconds)});
}

Sentence reasonForNoVerdict(Halt halt, const Challenge& challenge) {
    const Repertoire& repertoire = challenge.repertoire();
    if (halt == Halt::Cancel)
        return "The playtest was stopped before a bot had won.";
    if (!repertoire.players.empty() && !repertoire.playerIn(challenge.start()) && !repertoire.draws)
        return "No bot won. This level has no player.";
    if (halt == Halt::Memory)
        return "No bot won, and they needed more memory than they may use.";
    return halt == Halt::Time ? "No bot won in the time allowed. It may still be possible."
                              : "The bots ran out of ideas. It may still be possible.";
}

} // namespace understudy::bots
