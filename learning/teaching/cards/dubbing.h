#pragma once

#include "learning/teaching/answering.h"

// Giving a sound or a message to a rule that there is already, without showing it all again.
namespace understudy {

/// Refuses a sound that the game lacks, and a message that is blank or too long.
Result<> checkRemark(const Remark& remark, const Game& game);

/// Whether there are gestures, and every one is a sound or a message.
bool areAllRemarks(std::span<const Gesture> gestures);

/// What happens in one of the rule's cases, from 0. The one after its last is for when none of them holds.
std::vector<Outcome> outcomesOfCase(const Rule& rule, std::size_t branch);

/// The cases, from 0, that a card offers to dub: one of each that differ in what happens.
std::vector<std::size_t> casesToDub(const Rule& rule);

/// Puts the remark in the place of any of its form, in that case of the rule and those that do the same. With
/// no text it only takes away. The change outlasts relearning.
Result<Taught> withDub(Game game, RuleId rule, std::size_t branch, const Remark& remark);

/// The case of a rule, from 0, that answers an event.
struct CaseAtWork {
    const Rule* rule = nullptr;
    std::size_t branch = 0;
    /// The same way round as the rule's trigger.
    Event event;

    std::vector<Outcome> outcomes() const { return outcomesOfCase(*rule, branch); }
};

/// None if the event has no rule, or is a pattern that does not match in that world.
std::optional<CaseAtWork> caseAtWork(const Event& event, World world, const Rulebook& rules);

/// Whether an answer of sounds and messages alone is meant for the whole case. If not, it disagrees with the
/// case's examples, and the learner looks for what sets it apart.
bool isForWholeCase(const Answer& answer, const CaseAtWork& found);
/// Dubs the case with each of them.
Result<Taught> withDubs(const Game& game, const CaseAtWork& found, std::span<const Gesture> gestures);

/// For a rule that takes over a copy of an example, under another id.
void moveDubs(Rule& rule, DemonstrationId from, DemonstrationId to);

} // namespace understudy
