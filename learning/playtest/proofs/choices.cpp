#include "learning/playtest/proofs/choices.h"

#include "core/model/lists.h"

namespace understudy::bots::proofs {
namespace {

/// Four keys can change in 633 ways within a tick, and five in ten times as many.
constexpr std::size_t mostKeys = 4;
constexpr std::size_t mostHands = 3;

} // namespace

std::optional<Choices> Choices::of(const Challenge& challenge,
                                   const std::optional<std::vector<Hand>>& hands) {
    if (hands ? hands->size() > mostHands : challenge.repertoire().keys.size() > mostKeys)
        return std::nullopt;
    Choices choices(challenge);
    choices.onlyTaps_ = hands.has_value();
    for (const Hand& hand : hands.value_or(std::vector<Hand>()))
        for (std::size_t index = 0, count = choices.keyings_.size(); index < count; ++index)
            for (const Key key : hand.keys) {
                Keying keying = choices.keyings_[index];
                keying.insert(keying.end(), {{key, true}, {key, false}});
                choices.keyings_.push_back(std::move(keying));
            }
    return choices;
}

/// Some of the keys, in every order, the fewest first. A tap's key comes up at the end of the tick whenever
/// it was let go.
void Choices::listKeyings(KeySet down) {
    listedFor_ = down;
    keyings_.assign(1, {});
    for (std::size_t index = 0; index < keyings_.size(); ++index)
        for (const Key key : challenge_->repertoire().keys) {
            Keying keying = keyings_[index];
            if (anyOf(keying, [&](KeyChange change) { return change.key == key; }))
                continue;
            keying.push_back({key, !down.has(key)});
            keyings_.push_back(keying);
            if (down.has(key))
                continue;
            keying.push_back({key, false});
            keyings_.push_back(std::move(keying));
        }
}

void Choices::listClicks(const World& world) {
    const Rulebook& rules = challenge_->rules();
    const std::vector<KindId>& clickable = challenge_->repertoire().clickable;
    const auto add = [&](Cell cell) { clicks_.push_back(cell); };
    clicks_.clear();
    // These come before the click, and may put anything anywhere.
    if (!clickable.empty() &&
        (world.tick == 0 || !rules.all(Cause::Timer).empty() || !rules.waitingKinds().empty())) {
        forEachCell(world.area(), add);
        return;
    }
    for (const KindId kind : clickable)
        for (const Thing& thing : world.thingsOf(kind))
            forEachCell(thing.area(), add);
}

void Choices::lookAt(const World& world) {
    if (!onlyTaps_ && listedFor_ != KeySet::of(world))
        listKeyings(KeySet::of(world));
    listClicks(world);
}

Input Choices::at(std::size_t index) const {
    Input input{.keys = keyings_[index % keyings_.size()]};
    if (const std::size_t click = index / keyings_.size(); click > 0)
        input.clicks.push_back(clicks_[click - 1]);
    return input;
}

Act actFor(const Input& input, KeySet down) {
    Act act{.held = down};
    for (const KeyChange change : input.keys) {
        act.held = change.down ? act.held.with({change.key}) : act.held.without({change.key});
        if (!change.down && !down.has(change.key))
            act.tapped = act.tapped.with({change.key});
    }
    if (!input.clicks.empty())
        act.click = input.clicks.front();
    return act;
}

} // namespace understudy::bots::proofs
