#include "learning/rules/attribution.h"

#include "core/model/lists.h"
#include "learning/rules/tosses.h"

namespace understudy {
namespace {

bool drags(const Answer& answer) {
    return anyOf(answer.gestures,
                 [](const Gesture& gesture) { return std::holds_alternative<gesture::Drag>(gesture); });
}

} // namespace

Demonstration attributed(Demonstration shown, const Event& cause, const Rulebook& rules) {
    std::erase(shown.otherCauses, cause);
    if (shown.event.cause != Cause::Unasked)
        shown.otherCauses.insert(shown.otherCauses.begin(), shown.event);
    shown.event = cause;
    shown.besides.clear();
    const Rule* rule = cause.cause == Cause::Pattern ? nullptr : ruleToCorrect(cause, rules);
    const bool isPlain = rule != nullptr && rule->cases.size() == 1 && rule->cases.front().condition.empty();
    if (isPlain && cause.cause != Cause::Start)
        shown.besides = rule->cases.front().outcomes.front();
    // A jump shown just after a jump's key is another example of that jump, and not one more on top of it.
    const bool jumpsAgain = drags(shown.answer) && std::erase_if(shown.besides, isJump) > 0;
    const bool overrules = isPlain && !jumpsAgain && (cause.cause == Cause::Start || !shown.besides.empty());
    shown.answer.stance = overrules ? Stance::Always : Stance::Here;
    return shown;
}

const Rule* ruleToCorrect(const Event& event, const Rulebook& rules) {
    const Rulebook::Match match = rules.match(event);
    if (!match.rule)
        return nullptr;
    const Trigger& trigger = match.rule->trigger;
    const bool isContactOrEdge = isContact(event.cause) || event.cause == Cause::Edge;
    const Thing& subject = match.swapped ? event.other : event.mover;
    const bool isLoose = isContactOrEdge &&
                         (trigger.other == Group::anything() || !rules.covers(trigger.subject, subject.kind));
    return isLoose ? nullptr : match.rule;
}

} // namespace understudy
