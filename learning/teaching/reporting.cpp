#include "learning/teaching/reporting.h"

#include "core/model/lists.h"

namespace understudy {

bool tell(const Happening& happening, EventId id, std::int64_t tick, const Rulebook& rules, Report& report) {
    // More than any reader wants of one command; it keeps a very long `play` from filling the memory.
    constexpr std::size_t mostAnswered = 100'000;
    if (happening.rule != RuleId::None) {
        const bool acted = happening.outcome != nullptr && !happening.outcome->empty();
        if (report.answered.size() < mostAnswered)
            report.answered.push_back({id, tick, happening.event, happening.rule, happening.asks, acted});
        return false;
    }
    const Trigger trigger = rules.triggerFor(happening.event);
    if (anyOf(report.untaught,
              [&](const Occurrence& held) { return sameEvents(rules.triggerFor(held.event), trigger); }))
        return false;
    report.untaught.push_back({id, tick, happening.event, RuleId::None, happening.asks});
    return true;
}

void tell(const Witnessed& event, Report& report) {
    constexpr std::ptrdiff_t mostForARule = 32;
    if (std::ranges::count(report.witnessed, event.rule, &Witnessed::rule) < mostForARule)
        report.witnessed.push_back(event);
}

void tell(Feedback feedback, Report& report) {
    constexpr std::size_t mostTicks = 20'000;
    if (!feedback.isEmpty() && report.feedback.size() < mostTicks)
        report.feedback.push_back(std::move(feedback));
}

tl::unexpected<Problem> notOnTimeline(EventId event) {
    return refusal("Event " + std::to_string(event) + " is not on the timeline.");
}

} // namespace understudy
