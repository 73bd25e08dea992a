#include "learning/levels/study.h"

#include "core/model/lists.h"
#include "learning/levels/proving/trial.h"
#include "learning/playtest/reasons.h"

namespace understudy::levels {
namespace {

constexpr std::size_t mostExamples = 48;
/// So many levels that the bots cannot win are tried, and no more. Only the first two get much thought.
constexpr int mostLosses = 6;

/// Evenly spread through the game, without those that are too large.
std::vector<Shared<Board>> candidatesIn(const Game& game) {
    std::vector<Shared<Board>> fitting;
    std::ranges::copy_if(game.levels, std::back_inserter(fitting),
                         [](const Shared<Board>& board) { return board->size.cells() <= Wish::mostCells; });
    std::vector<Shared<Board>> spread;
    const std::size_t count = std::min(fitting.size(), mostExamples);
    for (std::size_t index = 0; index < count; ++index)
        addOnce(spread, fitting[index * fitting.size() / count]);
    return spread;
}

/// The share of its cells that are unlike the one to the left or the one above.
double intricacyOf(const Layout& layout) {
    double outlines = 0;
    forEachCell(layout.area().grown(-1), [&](Cell cell) {
        outlines +=
            layout[cell] != layout[cell - Cell{1, 0}] || layout[cell] != layout[cell - Cell{0, 1}] ? 1 : 0;
    });
    return outlines / static_cast<double>(layout.size().cells());
}

/// Once the bots have won one level and the graph agrees, its word is taken for the others.
struct Sifting {
    Sifting(const Rulebook& rules, const std::vector<Shared<Board>>& boards, const std::stop_token& stop) {
        const Palette palette(rules, Parts(rules, boards), boards);
        std::optional<Surveyor> surveyor;
        int losses = 0;
        for (const Shared<Board>& board : boards) {
            const Blueprint blueprint = palette.read(*board);
            if (surveyor && surveyor->appraise(blueprint.terrain, blueprint.things).passes()) {
                winnable.push_back(board);
                continue;
            }
            const std::int64_t budget =
                winnable.empty() && losses < 2 ? moves::forMakersLevel : moves::forCandidate;
            if (losses >= mostLosses || !tryWithTeam({rules, board}, budget, stop).proof) {
                ++losses;
                continue;
            }
            winnable.push_back(board);
            if (bearings)
                continue;
            bearings = bearingsOn(board, palette);
            if (bearings)
                surveyor.emplace(palette, bearings->quest, bearings->gait);
        }
    }

    std::vector<Shared<Board>> winnable;
    std::optional<Bearings> bearings;
};

} // namespace

std::optional<Bearings> bearingsOn(const Shared<Board>& level, const Palette& palette) {
    const Blueprint blueprint = palette.read(*level);
    const std::vector<Quest> quests = questsOf({palette.rules(), level});
    if (quests.empty())
        return std::nullopt;
    for (const Gait::Sort gait : gaitsFor(quests.front(), palette.rules()))
        for (const Quest& quest : quests)
            if (Surveyor(palette, quest, gait).appraise(blueprint.terrain, blueprint.things).passes())
                return Bearings{quest, gait};
    return std::nullopt;
}

Result<std::shared_ptr<const Study>> Study::of(const Rulebook& rules, const std::optional<Base>& base,
                                               const std::stop_token& stop) {
    if (bots::victoriesOf(rules).empty())
        return refusal(
            "This game has no goal yet. Play it and show a way to win, and then ask for levels again.");
    if (const std::vector<Sentence> lacks = bots::lacksIn(rules); !lacks.empty())
        return refusal(lacks.front().text() + " Teach that first, and then ask for levels again.");
    const std::vector<Shared<Board>> boards = candidatesIn(rules.game());
    if (boards.empty() || (base && base->board->size.cells() > Wish::mostCells))
        return refusal("New levels are modelled on ones of at most " + std::to_string(Wish::mostCells) +
                       " cells. Draw a smaller one that can be won, and then ask again.");
    Sifting sifting(rules, boards, stop);
    if (stop.stop_requested())
        return refusal("It was stopped before any level was made.");
    if (sifting.winnable.empty())
        return refusal(
            "The bots could not win any of this game's levels, so there is none to learn from. Draw an "
            "easier one, or playtest the game to see what stops them.");
    return std::make_shared<const Study>(rules, sifting.winnable, base, std::move(sifting.bearings));
}

Study::Study(const Rulebook& rules, std::span<const Shared<Board>> examples, const std::optional<Base>& base,
             std::optional<Bearings> bearings)
    : habits_(rules, examples, base ? std::span(&base->board, 1) : std::span<const Shared<Board>>()),
      bearings_(std::move(bearings)) {
    const std::unique_ptr<Surveyor> judge = surveyor();
    for (const Blueprint& example : habits_.examples())
        appraisals_.push_back(judge ? judge->appraise(example.terrain, example.things) : Appraisal{});
    const bool anyPasses = anyOf(appraisals_, std::mem_fn(&Appraisal::passes));
    for (std::size_t example = 0; example < appraisals_.size(); ++example)
        if (appraisals_[example].passes() || !anyPasses)
            models_.push_back(example);
    std::ranges::stable_sort(
        models_, {}, [&](std::size_t model) { return intricacyOf(habits_.examples()[model].terrain); });
}

std::unique_ptr<Surveyor> Study::surveyor() const {
    return bearings_ ? std::make_unique<Surveyor>(palette(), bearings_->quest, bearings_->gait) : nullptr;
}

} // namespace understudy::levels
