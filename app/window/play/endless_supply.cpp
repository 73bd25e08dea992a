#include "app/window/play/endless_supply.h"

#include "app/window/look/words.h"
#include "app/window/luck.h"
#include "learning/levels/workshop.h"

namespace understudy {
namespace {

/// A player does not remember more, and a small game would run out of levels that are unlike all before.
constexpr std::size_t mostRemembered = 30;

/// An easier one is better than none.
Result<Shared<Board>> nextEndlessLevel(const levels::Study& study, levels::Order order,
                                       const std::stop_token& stop) {
    Shared<Board> board;
    const levels::Listener listener{[&](const levels::NewLevel& level) { board = level.board; }};
    levels::Tally tally = levels::makeLevels(study, order, listener, stop);
    if (!board) {
        order.wish.difficulty = (order.wish.difficulty + 1) / 2;
        order.avoided.clear();
        tally = levels::makeLevels(study, order, listener, stop);
    }
    if (!board)
        return refusal(levels::adviceOn(tally).text());
    return board;
}

} // namespace

int EndlessSupply::difficultyAfter(std::size_t levels) {
    constexpr int first = 2;
    return first + static_cast<int>(std::min<std::size_t>(levels, levels::Wish::hardest - first));
}

void EndlessSupply::follow() {
    const std::optional<std::size_t> begun = player_.wantsLevel() ? player_.endlessLevels() : std::nullopt;
    if (std::exchange(askedAt_, begun) == begun)
        return;
    job_.abandon();
    if (begun)
        makeNext(*begun);
    if (!std::exchange(shortage_, {}).isEmpty())
        Q_EMIT changed();
}

void EndlessSupply::makeNext(std::size_t begun) {
    // While a level is being played, the window needs a core too.
    const levels::Order order{.wish = {difficultyAfter(begun)},
                              .seed = windowLuck().generate64(),
                              .threads = begun > 0 ? 1U : 0U,
                              .avoided = made_};
    job_.start([this, order, known = study_, rules = player_.rules()](BackgroundJob::Link& link) {
        const auto study = known ? known : levels::Study::of(rules, {}, link.stop());
        const Result<Shared<Board>> board =
            study.and_then([&](const auto& it) { return nextEndlessLevel(*it, order, link.stop()); });
        link.post([this, study, board] {
            study_ = study.value_or(nullptr);
            shortage_ = board ? QString() : textOf(board.error());
            if (board) {
                if (made_.size() >= mostRemembered)
                    made_.erase(made_.begin());
                made_.push_back(*board);
                player_.handOver(*board, bots::proofSeed);
            }
            Q_EMIT changed();
        });
    });
}

} // namespace understudy
