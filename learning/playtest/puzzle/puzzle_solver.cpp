#include "learning/playtest/puzzle/puzzle_solver.h"

#include "learning/playtest/puzzle/deed_search.h"
#include "learning/playtest/puzzle/turns.h"

namespace understudy::bots {
namespace puzzle {
namespace {

/// Probes, and then searches. Whenever a search comes to nothing, the next trusts the probing less.
class PuzzleSolver : public Solver {
public:
    PuzzleSolver(const Challenge& challenge, const Guide& guide, PuzzleStyle style)
        : challenge_(challenge), guide_(guide), style_(style), stage_(challenge), walks_(stage_),
          haul_(Haul::wantedOn(stage_)) {}

    std::optional<Conclusion> step() override {
        constexpr std::size_t deedsAtOnce = 300;
        if (!search_) {
            prepare();
            return std::nullopt;
        }
        for (std::size_t deeds = 0; deeds < deedsAtOnce && search_->state() == DeedSearch::State::Searching;)
            deeds += 1 + search_->expand();
        return search_->state() == DeedSearch::State::Searching ? std::nullopt : endSearch();
    }

    Plan best() const override { return search_ ? search_->plan() : Plan{}; }

    std::size_t bytes() const override {
        return walks_.bytes() + (haul_ ? haul_->bytes() : 0) + (search_ ? search_->bytes() : 0);
    }

private:
    void prepare() {
        if (haul_ && haul_->prepareSome())
            return;
        if (haul_ && !haul_->isOfUse())
            haul_.reset();
        begin(haul_ ? Trust::DeadEnds : Trust::Walks);
    }

    void begin(Trust trust) {
        trust_ = trust;
        search_.emplace(Workshop{challenge_, guide_, stage_, walks_, haul_.get()}, style_, trust);
    }

    std::optional<Conclusion> endSearch() {
        if (search_->state() == DeedSearch::State::Won)
            if (Plan plan = search_->plan();
                played(challenge_.start(), challenge_.rules(), plan).standing == Standing::Won)
                return Conclusion{Verdict::Winnable, std::move(plan)};
        if (trust_ == Trust::Nothing)
            return Conclusion{};
        const bool walkedWrongly = search_->state() == DeedSearch::State::Won;
        begin(trust_ == Trust::DeadEnds && !walkedWrongly ? Trust::Walks : Trust::Nothing);
        return std::nullopt;
    }

    const Challenge& challenge_;
    const Guide& guide_;
    PuzzleStyle style_;
    Stage stage_;
    Walks walks_;
    std::unique_ptr<Haul> haul_;
    Trust trust_ = Trust::DeadEnds;
    std::optional<DeedSearch> search_;
};

} // namespace
} // namespace puzzle

std::unique_ptr<Solver> puzzleSolver(const Challenge& challenge, const Guide& guide, PuzzleStyle style) {
    if (!puzzle::isTurnBased(challenge))
        return nullptr;
    return std::make_unique<puzzle::PuzzleSolver>(challenge, guide, style);
}

} // namespace understudy::bots
