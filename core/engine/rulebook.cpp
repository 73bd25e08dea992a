#include "core/engine/rulebook.h"

#include "core/actions/verb.h"
#include "core/engine/memo.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

int specificity(const Rule& rule) {
    return static_cast<int>(rule.trigger.subject.scope) + static_cast<int>(rule.trigger.other.scope);
}

/// A total order, so that the order in which rules were taught never decides between them.
bool outranks(const Rule* a, const Rule* b) {
    const auto rank = [](const Rule& rule) {
        const Trigger& trigger = rule.trigger;
        return std::tuple(specificity(rule), trigger.other.scope, trigger.subject.number,
                          trigger.other.number, trigger.value);
    };
    return rank(*a) > rank(*b);
}

} // namespace

bool launches(const Action& action) {
    if (action.verb == &verbs::go)
        return std::get<Way>(action.values.front()).from == Way::From::Fixed;
    return action.verb == &verbs::patrol || action.verb == &verbs::loop;
}

bool repeatsWhileHeld(const Action& action) {
    return action.role.who == Role::Who::All && action.verb->aspect == Aspect::Errand &&
           !action.verb->whileHeld;
}

Rulebook::Rulebook(Game game) {
    auto index = std::make_shared<Index>();
    index->game = std::move(game);
    index->memo = std::make_shared<Memo>();
    listKinds(*index);
    index->traits.resize(index->game.kinds.size());
    index->bySubject.resize(index->game.kinds.size());
    for (const KindId kind : index->game.liveKinds())
        enter(*index, kind);
    for (const Rule& rule : index->game.rules)
        enter(*index, rule);
    for (RulesByCause& byCause : index->bySubject)
        for (std::vector<const Rule*>& rules : byCause)
            std::stable_sort(rules.begin(), rules.end(), outranks);
    for (std::vector<const Rule*>& rules : index->byCause)
        std::stable_sort(rules.begin(), rules.end(), outranks);
    index_ = index;
    drawConclusions(*index);
}

void Rulebook::listKinds(Index& index) {
    for (KindId id{}; numberOf(id) < index.game.kinds.size(); id = idAfter(id)) {
        index.kinds.push_back(id);
        if (const std::optional<FamilyId> family = index.game.kind(id).family) {
            index.families.resize(std::max(index.families.size(), numberOf(*family) + 1));
            index.families[numberOf(*family)].push_back(id);
        }
    }
}

/// What can be told only once every rule has been entered.
void Rulebook::drawConclusions(Index& index) const {
    for (const Rule* rule : all(Cause::Timer))
        for (const KindId id : membersOf(rule->trigger.subject))
            if (!kind(id).waits)
                addOnce(index.ageingKinds, id);
    for (const Rule* rule : all(Cause::Pattern))
        if (const Trigger& pattern = rule->trigger;
            !membersOf(pattern.subject != Group{} ? pattern.subject : pattern.other).empty())
            addOnce(index.pacers, pacerOf(pattern));
    for (std::size_t key = 0; key < keyCount; ++key)
        if (const Rule* rule = index.byKey.at(key))
            index.keyTraits.at(key) = keyTraitsOf(*rule);
    index.movesets.reserve(index.kinds.size());
    for (const KindId id : index.kinds)
        index.movesets.push_back(Moveset::of(id, *this));
}

Rulebook::KeyTraits Rulebook::keyTraitsOf(const Rule& press) const {
    KeyTraits key{.draws = anyOf(press.cases, [](const Case& branch) { return branch.outcomes.size() > 1; })};
    forEachAction(press, [&](const Action& action) {
        if (repeatsWhileHeld(action))
            addOnce(key.repeatsOn, action.role.group);
        if (action.role.who != Role::Who::All || !action.verb->movesIt())
            return;
        // A kind's release rule is about the keys that set it going. Letting go of its jump must not stop it.
        for (const KindId id : membersOf(action.role.group))
            if (launches(action) || !traits(id).launched)
                addOnce(key.steers, std::pair(id, launches(action)));
    });
    return key;
}

void Rulebook::enter(Index& index, KindId id) {
    const Kind& kind = index.game.kind(id);
    if (kind.waits)
        index.waitingKinds.push_back(id);
    if (kind.motion == Motion::Grid)
        return;
    index.hasBodies |= kind.motion == Motion::Physical;
    // It is up to half a cell from its area, and no corner of it is further out than this as it turns.
    const int turning = kind.isTurnedByPhysics() ? (std::max(kind.size.width, kind.size.height) - 1) / 2 : 0;
    index.overhang = std::max(index.overhang, 1 + turning);
}

void Rulebook::enter(Index& index, const Rule& rule) {
    const Trigger& trigger = rule.trigger;
    const auto cause = static_cast<std::size_t>(trigger.cause);
    const bool byKey = trigger.cause == Cause::Press;
    if (byKey)
        index.byKey.at(static_cast<std::size_t>(trigger.key)) = &rule;
    else if (trigger.subject.scope == Group::Scope::None)
        index.withoutSubject.at(cause).push_back(&rule);
    index.byCause.at(cause).push_back(&rule);
    const std::vector<KindId> subjects = index.game.membersOf(trigger.subject);
    for (const KindId kind : subjects) {
        index.bySubject[numberOf(kind)].at(cause).push_back(&rule);
        index.traits[numberOf(kind)].ages |= trigger.cause == Cause::Timer;
    }

    const bool byObstacle = trigger.cause == Cause::Blocked || trigger.cause == Cause::Edge;
    forEachAction(rule, [&](const Action& action) {
        index.hasLinks |= action.verb->aspect == Aspect::Link;
        index.readsPointer |= action.verb == &verbs::follow;
        index.overhang = std::max(index.overhang, action.verb == &verbs::lay ? 1 : 0);
        if (!action.verb->movesIt())
            return;
        for (const KindId kind : index.game.membersOf(groupOf(action.role, trigger))) {
            Traits& traits = index.traits[numberOf(kind)];
            traits.mobile = true;
            traits.walks |= action.verb == &verbs::steer;
            traits.steered |= action.verb == &verbs::follow;
            traits.marches |= byObstacle && action.role.who == Role::Who::All && contains(subjects, kind);
            if (byKey && action.role.who == Role::Who::All) {
                traits.steered = true;
                traits.launched = traits.launched || launches(action);
            }
        }
    });
}

bool Rulebook::coversAsOneOfMany(Group group, KindId id) const {
    if (group.scope == Group::Scope::Family)
        return kind(id).family == group.family();
    return group.scope == Group::Scope::Anything && !traits(id).steered && !kind(id).isGround();
}

std::span<const KindId> Rulebook::membersOf(Group group) const {
    if (group.scope == Group::Scope::Kind)
        return std::span(index_->kinds).subspan(group.number, 1);
    if (group.scope == Group::Scope::Family && group.number < index_->families.size())
        return index_->families[group.number];
    return {};
}

const std::vector<const Rule*>& Rulebook::rulesOf(KindId subject, Cause cause) const {
    return index_->bySubject[numberOf(subject)][static_cast<std::size_t>(cause)];
}

const Rule* Rulebook::forStart(KindId id) const {
    const auto& rules = rulesOf(id, Cause::Start);
    return rules.empty() ? nullptr : rules.front();
}

const Rule* Rulebook::forPattern(KindId id) const {
    const auto& rules = rulesOf(id, Cause::Pattern);
    return rules.empty() ? nullptr : rules.front();
}

const Rule* Rulebook::forLevelStart() const {
    const auto& rules = index_->withoutSubject[static_cast<std::size_t>(Cause::Start)];
    return rules.empty() ? nullptr : rules.front();
}

Rulebook::Match Rulebook::matchContact(const Event& event, KindId mover) const {
    const Cause cause = event.cause;
    const KindId other = event.other.kind;
    const auto firstFor = [&](KindId subject, KindId object) -> const Rule* {
        const auto* found = findIf(rulesOf(subject, cause), [&](const Rule* rule) {
            return cause == Cause::Edge ? rule->trigger.value == event.value
                                        : covers(rule->trigger.other, object);
        });
        return found ? *found : nullptr;
    };
    const Rule* straight = firstFor(mover, other);
    const Rule* swapped = isMutual(cause) ? firstFor(other, mover) : nullptr;
    if (swapped && (!straight || specificity(*swapped) > specificity(*straight)))
        return {swapped, true};
    return {straight, false};
}

Rulebook::Match Rulebook::match(const Event& event) const {
    const Thing& mover = event.mover;
    if (event.cause == Cause::Press)
        return {forPress(event.key)};
    if (all(event.cause).empty())
        return {};
    if (event.cause == Cause::Timer) {
        const Rule* rule = game().rule(event.clock);
        return {rule != nullptr && rule->trigger.cause == Cause::Timer ? rule : nullptr};
    }
    if (hasOther(event.cause) || event.cause == Cause::Edge) {
        const Match found = matchContact(event, mover.kind);
        const bool againstScenery = !event.other.exists() || !traits(event.other.kind).mobile;
        if (found.rule || mover.formerKind == mover.kind || !againstScenery)
            return found;
        return matchContact(event, mover.formerKind);
    }
    const auto& rules = mover.exists() ? rulesOf(mover.kind, event.cause)
                                       : index_->withoutSubject[static_cast<std::size_t>(event.cause)];
    const auto* found = findIf(rules, [&](const Rule* rule) {
        const Trigger& trigger = rule->trigger;
        if (event.cause == Cause::Gone)
            return trigger.subject == event.group;
        return trigger.counter == event.counter && trigger.value == event.value &&
               trigger.other == event.group;
    });
    return {found ? *found : nullptr};
}

Trigger Rulebook::triggerFor(const Event& event) const {
    Trigger trigger{event.cause};
    if (event.cause == Cause::Press)
        trigger.key = event.key;
    else if (event.cause == Cause::Gone)
        trigger.subject = event.group;
    else if (event.mover.exists() && (event.cause == Cause::Start || event.cause == Cause::Release))
        trigger.subject = Group::of(event.mover.kind);
    else if (event.mover.exists())
        trigger.subject = game().kinOf(event.mover.kind);
    if (hasOther(event.cause))
        trigger.other = game().kinOf(event.other.kind);
    else if (event.cause == Cause::Pattern)
        trigger.other = event.group;
    trigger.counter = event.counter;
    trigger.value = event.value;
    trigger.once = event.once;
    return trigger;
}

} // namespace understudy
