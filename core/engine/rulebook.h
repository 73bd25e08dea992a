#pragma once

#include "core/engine/moveset.h"
#include "core/engine/world.h"
#include "core/model/game.h"

namespace understudy {

class Memo;

/// A game, with its rules indexed for the tick. It never changes, and copies share everything.
class Rulebook {
public:
    /// What the rules make of a kind.
    struct Traits {
        /// A key moves it.
        bool steered = false;
        /// Some rule moves it. The rest is scenery.
        bool mobile = false;
        /// A key sets it moving for good, even from rest.
        bool launched = false;
        /// What stops one of them turns them all, so they must keep in step.
        bool marches = false;
        /// It has a timer.
        bool ages = false;
        /// Keys move it for as long as they are held.
        bool walks = false;
    };

    /// What the rules make of a key.
    struct KeyTraits {
        /// The kinds for which letting go of it is an event, each with whether the key sets it moving for
        /// good.
        std::vector<std::pair<KindId, bool>> steers;
        /// Those on which its rule has an action that `repeatsWhileHeld`.
        std::vector<Group> repeatsOn;
        /// Some case of its rule leaves the outcome to chance.
        bool draws = false;
    };

    struct Match {
        const Rule* rule = nullptr;
        /// The rule speaks of the event's two objects the other way round.
        bool swapped = false;
    };

    explicit Rulebook(Game game);

    const Game& game() const { return index_->game; }
    const Kind& kind(KindId id) const { return index_->game.kinds[numberOf(id)]; }
    const Traits& traits(KindId id) const { return index_->traits[numberOf(id)]; }
    const KeyTraits& traits(Key key) const { return index_->keyTraits.at(static_cast<std::size_t>(key)); }
    const Moveset& movesetOf(KindId id) const { return index_->movesets[numberOf(id)]; }
    bool covers(Group group, KindId id) const {
        return group.scope == Group::Scope::Kind ? group.kind() == id : coversAsOneOfMany(group, id);
    }
    /// As `Game::membersOf`.
    std::span<const KindId> membersOf(Group group) const;

    /// The most specific rule that answers the event, if any does.
    Match match(const Event& event) const;
    const Rule* forPress(Key key) const { return index_->byKey.at(static_cast<std::size_t>(key)); }
    const Rule* forStart(KindId id) const;
    const Rule* forLevelStart() const;
    const Rule* forPattern(KindId id) const;
    /// Every rule with this cause, in an order that does not depend on the order of teaching.
    const std::vector<const Rule*>& all(Cause cause) const {
        return index_->byCause.at(static_cast<std::size_t>(cause));
    }
    /// Whether any rule attaches one thing to another.
    bool hasLinks() const { return index_->hasLinks; }
    /// Whether anything can be off the grid, and whether that can be a body.
    bool hasOffGrid() const { return index_->overhang > 0; }
    bool hasBodies() const { return index_->hasBodies; }
    /// The most cells by which a thing can stick out of its `area`.
    int overhang() const { return index_->overhang; }
    const std::vector<KindId>& waitingKinds() const { return index_->waitingKinds; }
    /// Those that have a timer and do not wait.
    const std::vector<KindId>& ageingKinds() const { return index_->ageingKinds; }
    /// The kind at whose speed a pattern is looked for, and every such kind.
    KindId pacerOf(const Trigger& pattern) const {
        return membersOf(pattern.subject != Group{} ? pattern.subject : pattern.other).front();
    }
    const std::vector<KindId>& pacers() const { return index_->pacers; }
    /// Whether any rule makes something follow the pointer.
    bool readsPointer() const { return index_->readsPointer; }
    /// In thousandths of a cell a second.
    int speedOf(const Object& object, const World& world) const {
        return kind(object.kind).milliCellsPerSecond * world.tempoOf(object.kind, object.drive.pace) / 100;
    }
    int speedOf(KindId id, const World& world) const {
        return kind(id).milliCellsPerSecond * world.tempoOf(id) / 100;
    }
    /// For what has been worked out from these rules. It changes nothing but how long that takes.
    Memo& memo() const { return *index_->memo; }
    /// Whether this is a copy of `other`, and not just equal to it.
    bool isSameAs(const Rulebook& other) const { return index_ == other.index_; }

    /// The trigger of the rule that an answer to this event makes.
    Trigger triggerFor(const Event& event) const;

private:
    using RulesByCause = std::array<std::vector<const Rule*>, causeCount>;

    struct Index {
        Game game;
        std::vector<Traits> traits;
        std::array<const Rule*, keyCount> byKey{};
        /// By the subject's kind, most specific first.
        std::vector<RulesByCause> bySubject;
        RulesByCause withoutSubject;
        RulesByCause byCause;
        bool hasLinks = false;
        bool hasBodies = false;
        bool readsPointer = false;
        int overhang = 0;
        std::vector<KindId> waitingKinds;
        std::vector<KindId> ageingKinds;
        std::vector<KindId> pacers;
        /// Each kind by its number, and the members of each family.
        std::vector<KindId> kinds;
        std::vector<std::vector<KindId>> families;
        std::array<KeyTraits, keyCount> keyTraits;
        std::vector<Moveset> movesets;
        std::shared_ptr<Memo> memo;
    };

    static void enter(Index& index, KindId id);
    static void enter(Index& index, const Rule& rule);
    static void listKinds(Index& index);
    void drawConclusions(Index& index) const;
    KeyTraits keyTraitsOf(const Rule& press) const;
    bool coversAsOneOfMany(Group group, KindId id) const;
    const std::vector<const Rule*>& rulesOf(KindId subject, Cause cause) const;
    Match matchContact(const Event& event, KindId mover) const;

    std::shared_ptr<const Index> index_;
};

/// Whether the action sets things moving for good, even from rest.
bool launches(const Action& action);
/// Whether a key that is held does the action again each time that its things are ready.
bool repeatsWhileHeld(const Action& action);

} // namespace understudy
