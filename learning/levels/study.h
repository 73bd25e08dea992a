#pragma once

#include "core/model/result.h"
#include "learning/levels/habits/habits.h"
#include "learning/levels/ways/surveyor.h"
#include "learning/levels/wish.h"

#include <stop_token>

namespace understudy::levels {

/// A quest and a gait by which the graph agrees with the bots that a level of the maker's can be won.
struct Bearings {
    Quest quest;
    Gait::Sort gait{};
};

/// What both generators know of a game. It never changes, so threads may share one.
class Study {
public:
    /// Has the bots try the game's levels, and learns from those that can be won. The problem says what the
    /// game lacks, and what to do about it.
    static Result<std::shared_ptr<const Study>> of(const Rulebook& rules, const std::optional<Base>& base,
                                                   const std::stop_token& stop);

    Study(const Rulebook& rules, std::span<const Shared<Board>> examples, const std::optional<Base>& base,
          std::optional<Bearings> bearings);

    const Rulebook& rules() const { return palette().rules(); }
    const Habits& habits() const { return habits_; }
    const Palette& palette() const { return habits_.palette(); }
    /// Null if no graph describes the game, as when the player only aims. Then the bots do all the judging.
    std::unique_ptr<Surveyor> surveyor() const;
    /// What the graph says of each example.
    const std::vector<Appraisal>& appraisals() const { return appraisals_; }
    /// The examples that new levels may take after, the plainest first. It leaves out those that the graph
    /// does not understand, such as one whose ferries are needed, unless that is all.
    const std::vector<std::size_t>& models() const { return models_; }

private:
    Habits habits_;
    std::optional<Bearings> bearings_;
    std::vector<Appraisal> appraisals_;
    std::vector<std::size_t> models_;
};

/// Those by which the graph passes the level, if there are any.
std::optional<Bearings> bearingsOn(const Shared<Board>& level, const Palette& palette);

} // namespace understudy::levels
