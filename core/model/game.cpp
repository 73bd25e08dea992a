#include "core/model/game.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

template <typename Id, typename Table, typename Check>
std::optional<Id> idWhere(const Table& table, Check check) {
    const auto* found = findIf(table, check);
    return found ? std::optional(static_cast<Id>(found - table.data())) : std::nullopt;
}

} // namespace

const Rule* Game::rule(RuleId id) const {
    return findIf(rules, [&](const Rule& candidate) { return candidate.id == id; });
}

const Rule* Game::ruleFor(const Trigger& trigger) const {
    return findIf(rules, [&](const Rule& candidate) { return sameEvents(candidate.trigger, trigger); });
}

const Demonstration* Game::demonstration(DemonstrationId id) const {
    const auto* found = findIf(demonstrations, [&](const auto& candidate) { return candidate->id == id; });
    return found ? &**found : nullptr;
}

std::vector<KindId> Game::liveKinds() const {
    std::vector<KindId> live;
    for (KindId id{}; numberOf(id) < kinds.size(); id = idAfter(id))
        if (!kind(id).deleted)
            live.push_back(id);
    return live;
}

const Sound* Game::soundNamed(std::string_view name) const {
    const auto* found = findIf(sounds, [&](const Shared<Sound>& sound) { return sound->name == name; });
    return found ? found->get() : nullptr;
}

std::optional<KindId> Game::kindNamed(std::string_view name) const {
    return idWhere<KindId>(kinds, [&](const Kind& candidate) { return candidate.name == name; });
}

std::optional<FamilyId> Game::familyNamed(std::string_view name) const {
    return idWhere<FamilyId>(families, [&](const std::string& candidate) { return candidate == name; });
}

std::optional<CounterId> Game::counterNamed(std::string_view name) const {
    return idWhere<CounterId>(counters, [&](const Counter& candidate) { return candidate.name == name; });
}

Group Game::kinOf(KindId id) const {
    const std::optional<FamilyId> family = kind(id).family;
    return family ? Group::of(*family) : Group::of(id);
}

std::vector<KindId> Game::membersOf(Group group) const {
    if (group.scope == Group::Scope::Kind)
        return {group.kind()};
    std::vector<KindId> members;
    for (KindId id{}; numberOf(id) < kinds.size(); id = idAfter(id))
        if (kinOf(id) == group)
            members.push_back(id);
    return members;
}

const std::string& Game::nameOf(Group group) const {
    return group.scope == Group::Scope::Family ? families.at(group.number) : kind(group.kind()).name;
}

} // namespace understudy
