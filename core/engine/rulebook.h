#pragma once

#include "core/engine/world.h"
#include "core/model/game.h"

namespace understudy {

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

    struct Match {
        const Rule* rule = nullptr;
        /// The rule speaks of the event's two objects the other way round.
        bool swapped = false;
    };

    explicit Rulebook(Game game);

    const Game& game() const { return index_->game; }
    const Kind& kind(KindId id) const { return index_->game.kinds[numberOf(id)]; }
    const Traits& traits(KindId id) const { return index_->traits[numberOf(id)]; }
    bool covers(Group group, KindId id) const;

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
    /// Whether any rule makes something follow the pointer.
    bool readsPointer() const { return index_->readsPointer; }
    /// In thousandths of a cell a second.
    int speedOf(const Object& object, const World& world) const {
        return kind(object.kind).milliCellsPerSecond * world.tempoOf(object.kind, object.drive.pace) / 100;
    }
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
    };

    static void enter(Index& index, KindId id);
    static void enter(Index& index, const Rule& rule);
    const std::vector<const Rule*>& rulesOf(KindId subject, Cause cause) const;
    Match matchContact(const Event& event, KindId mover) const;

    std::shared_ptr<const Index> index_;
};

/// Whether the action sets things moving for good, even from rest.
bool launches(const Action& action);

} // namespace understudy
