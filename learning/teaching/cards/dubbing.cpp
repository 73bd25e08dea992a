#include "learning/teaching/cards/dubbing.h"

#include "core/actions/conditions.h"
#include "core/actions/remarks.h"
#include "core/actions/verb.h"
#include "core/actions/wording.h"
#include "core/format/field.h"
#include "core/model/lists.h"
#include "core/sound/effects.h"
#include "learning/rules/example.h"
#include "learning/teaching/advice/ghosts.h"

namespace understudy {
namespace {

/// With the one for when no other holds, if that can be. A pattern that does not match is no event.
std::size_t caseCount(const Rule& rule) {
    const bool leavesSome = rule.trigger.cause != Cause::Pattern && !rule.cases.back().condition.empty();
    return rule.cases.size() + (leavesSome ? 1 : 0);
}

void dubOutcome(Outcome& outcome, const Remark& remark) {
    std::erase_if(outcome, [&](const Action& action) { return isRemarkOf(remark.form, action); });
    if (!remark.text.empty())
        outcome.push_back(actionOf(remark));
    std::ranges::stable_sort(outcome, {}, [](const Action& action) { return action.verb->aspect; });
}

/// The demonstrations in which the rule does one of these.
std::vector<DemonstrationId> examplesOfOutcomes(const std::vector<Outcome>& outcomes, const Rule& rule,
                                                const Rulebook& rules) {
    std::vector<DemonstrationId> found;
    Evidence evidence = evidenceFor(rule, rules).value_or(Evidence());
    for (Example& example : evidence.examples) {
        const Case* branch = caseFor(rule, {example.event, Scene(example.world, rules)});
        if (branch != nullptr && branch->outcomes == outcomes &&
            (outcomes.size() == 1 || !example.parts.empty()))
            addOnce(found, example.from);
    }
    return found;
}

} // namespace

Result<> checkRemark(const Remark& remark, const Game& game) {
    if (remark.form == Remark::Form::Message) {
        if (const std::string fault = faultInMessage(remark.text); !fault.empty())
            return refusal("That cannot be a message: " + fault + ".");
    } else if (game.soundNamed(remark.text) == nullptr && !contains(effectNames(), remark.text)) {
        std::vector<Sentence> names;
        names.reserve(effectNames().size());
        for (const std::string_view name : effectNames())
            names.emplace_back(std::string(name));
        return refusal("There is no sound called " + quote(remark.text) + ". Every game has " +
                       Sentence::list(names).text() + ".");
    }
    return {};
}

bool areAllRemarks(std::span<const Gesture> gestures) {
    return !gestures.empty() &&
           allOf(gestures, [](const Gesture& gesture) { return remarkOf(gesture).has_value(); });
}

std::vector<Outcome> outcomesOfCase(const Rule& rule, std::size_t branch) {
    return branch < rule.cases.size() ? rule.cases[branch].outcomes : std::vector<Outcome>(1);
}

std::vector<std::size_t> casesToDub(const Rule& rule) {
    std::vector<std::size_t> branches;
    for (std::size_t branch = 0; branch < caseCount(rule); ++branch) {
        const std::vector<Outcome> outcomes = outcomesOfCase(rule, branch);
        // A pattern does nothing nearly everywhere, all the time.
        const bool isIdle = rule.trigger.cause == Cause::Pattern && outcomes.front().empty();
        if (!isIdle &&
            !anyOf(branches, [&](std::size_t held) { return outcomesOfCase(rule, held) == outcomes; }))
            branches.push_back(branch);
    }
    return branches;
}

Result<Taught> withDub(Game game, RuleId rule, std::size_t branch, const Remark& remark) {
    const Rulebook before(game);
    Rule& changed = *findIf(game.rules, [&](const Rule& held) { return held.id == rule; });
    const std::size_t cases = caseCount(changed);
    if (branch >= cases)
        return refusal("That rule has no case " + std::to_string(branch) + "; it has " +
                       std::to_string(cases) + ", counted from 0.");
    if (const Result<> checked = checkRemark(remark, game); !checked && !remark.text.empty())
        return tl::make_unexpected(checked.error());

    const Case idle{{}, std::vector<Outcome>(1)};
    changed.cases.resize(cases, idle);
    const std::vector<Outcome> outcomes = changed.cases[branch].outcomes;
    for (const DemonstrationId example : examplesOfOutcomes(outcomes, changed, before)) {
        std::erase_if(changed.dubs, [&](const Dub& old) {
            return old.example == example && old.remark.form == remark.form;
        });
        changed.dubs.push_back({example, remark});
    }
    for (Case& each : changed.cases)
        if (each.outcomes == outcomes)
            for (Outcome& outcome : each.outcomes)
                // What happens only sometimes is heard only then.
                if (outcomes.size() == 1 || !outcome.empty())
                    dubOutcome(outcome, remark);
    if (cases > 1 && changed.cases.back() == idle)
        changed.cases.pop_back();
    return Taught{std::move(game), {rule}};
}

std::optional<CaseAtWork> caseAtWork(const Event& event, World world, const Rulebook& rules) {
    const Rule* rule = rules.match(event).rule;
    if (!rule)
        return std::nullopt;
    const Scene scene(world, rules);
    Event seen = asItsRuleSees(event, scene);
    const Case* branch = caseFor(*rule, {seen, scene});
    const std::size_t index =
        branch ? static_cast<std::size_t>(branch - rule->cases.data()) : rule->cases.size();
    return index < caseCount(*rule) ? std::optional(CaseAtWork{rule, index, std::move(seen)}) : std::nullopt;
}

bool isForWholeCase(const Answer& answer, const CaseAtWork& found) {
    if (answer.widen || answer.stance == Stance::Either)
        return false;
    const std::vector<Outcome> outcomes = found.outcomes();
    // Another sound for the same deed is nearly always a change of taste. Another message is often a
    // dialogue.
    const bool hasDeed = anyOf(outcomes.front(), [](const Action& action) { return !remarkOf(action); });
    return answer.stance == Stance::Always || allOf(answer.gestures, [&](const Gesture& gesture) {
               const Remark::Form form = remarkOf(gesture).value_or(Remark()).form;
               return remarkIn(outcomes, form).empty() || (hasDeed && form == Remark::Form::Sound);
           });
}

Result<Taught> withDubs(const Game& game, const CaseAtWork& found, std::span<const Gesture> gestures) {
    Result<Taught> taught = Taught{game};
    for (const Gesture& gesture : gestures)
        if (const std::optional<Remark> remark = remarkOf(gesture); remark && taught)
            taught = withDub(std::move(taught->game), found.rule->id, found.branch, *remark);
    if (taught)
        taught->news =
            Sentence::fill("Now {0}.", {describeEffect(*taught->game.rule(found.rule->id), taught->game)});
    return taught;
}

void moveDubs(Rule& rule, DemonstrationId from, DemonstrationId to) {
    for (Dub& dub : rule.dubs)
        if (dub.example == from)
            dub.example = to;
}

} // namespace understudy
