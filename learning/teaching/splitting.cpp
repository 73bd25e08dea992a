#include "learning/teaching/splitting.h"

#include "core/actions/value_words.h"
#include "core/format/field.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/editing/cutouts.h"
#include "learning/editing/kind_edits.h"
#include "learning/editing/respelling.h"
#include "learning/teaching/cards/dubbing.h"
#include "learning/teaching/copying.h"
#include "learning/teaching/recasting.h"

namespace understudy {
namespace {

bool isSamePlacement(const Thing& thing, const Thing& odd) {
    return thing.exists() && thing.kind == odd.kind && thing.home == odd.home;
}

ObjectId objectOf(const Gesture& gesture) {
    return std::visit(
        [](const auto& each) {
            if constexpr (requires { each.object; })
                return each.object;
            else
                return ObjectId::None;
        },
        gesture);
}

bool places(const Board& board, const Thing& odd, const Game& game) {
    return anyOf(placementsIn(board, game.kinds, {odd.home, {}}),
                 [&](Placement thing) { return thing.piece.kind == odd.kind && thing.at == odd.home; });
}

/// The board that places the odd object; none if it came into being, or became what it is, in play.
Shared<Board> boardPlacing(const Review& review, const Game& game) {
    if (!review.odd || review.examples.empty())
        return {};
    // One answer may hold several examples, such as a row that is pushed. Only a start can be cut in two.
    const Event& newest = review.examples.back().event;
    if (newest.cause != Cause::Start &&
        (review.examples.size() < 2 ||
         !(isSamePlacement(newest.mover, *review.odd) || isSamePlacement(newest.other, *review.odd))))
        return {};
    const Shared<Board>& board = game.demonstration(review.examples.back().id)->world.origin->board;
    const bool isAsItWas = review.odd->size == game.kind(review.odd->kind).size;
    return isAsItWas && places(*board, *review.odd, game) ? board : Shared<Board>();
}

/// "door 2", or the first such name that is free.
/// A family never has rules for these.
bool isForOneKind(Cause cause) { return cause == Cause::Start || cause == Cause::Release; }

class Splitter {
public:
    Splitter(const Rule& rule, Review review, const Game& game)
        : before_(game), rule_(rule), review_(std::move(review)), odd_(*review_.odd), game_(game),
          kind_(static_cast<KindId>(game.kinds.size())), boardBefore_(boardPlacing(review_, game)) {}

    Result<Parting> split();

private:
    void addFamily();
    void addKind();
    void rewriteLevels();
    void rewriteRules();
    void rewriteDemonstrations();
    Demonstration rewritten(const Demonstration& shown, bool changeOdd) const;
    void divideStart(const Review::Entry& entry, Rule& kept, Rule& parted);
    RuleId divideRule();
    void copyOwnRules();
    bool isOdd(const Thing& thing) const { return isSamePlacement(thing, odd_); }
    bool namesOldKind(const Trigger& trigger) const {
        return trigger.subject == Group::of(odd_.kind) || trigger.other == Group::of(odd_.kind);
    }

    const Game& before_;
    const Rule& rule_;
    Review review_;
    Thing odd_;
    Game game_;
    KindId kind_;
    Shared<Board> boardBefore_;
    Shared<Board> boardAfter_;
    /// Puts a newly made family in the old kind's place.
    Recasting widening_;
};

/// A file lists families in the order of their first kinds, so the new one takes its place in that order.
void Splitter::addFamily() {
    const auto earlier = std::span(before_.kinds).first(numberOf(odd_.kind));
    std::size_t place = 0;
    for (const Kind& kind : earlier)
        place = std::max(place, kind.family ? numberOf(*kind.family) + 1 : 0);
    const auto shifted = [place](FamilyId id) { return numberOf(id) < place ? id : idAfter(id); };
    for (Kind& kind : game_.kinds)
        if (kind.family)
            kind.family = shifted(*kind.family);

    const auto family = static_cast<FamilyId>(place);
    const std::string& name = before_.kind(odd_.kind).name;
    const auto isTaken = [&](const std::string& each) { return before_.familyNamed(each).has_value(); };
    game_.families.insert(game_.families.begin() + static_cast<std::ptrdiff_t>(place),
                          freeName(name, isTaken));
    game_.kinds[numberOf(odd_.kind)].family = family;
    widening_.group = [alone = Group::of(odd_.kind), family, shifted](Group group) {
        if (group.scope == Group::Scope::Family)
            return Group::of(shifted(group.family()));
        return group == alone ? Group::of(family) : group;
    };
}

void Splitter::addKind() {
    if (!before_.kind(odd_.kind).family)
        addFamily();
    const Kind& old = game_.kind(odd_.kind);
    Kind added = old;
    added.name = freeKindName(before_, old.name);
    game_.kinds.push_back(std::move(added));
}

void Splitter::rewriteLevels() {
    const auto split = [&](const Board& board) {
        return Shared(withKindAt(board, {odd_.home, odd_.size}, odd_.kind, kind_, game_));
    };
    boardAfter_ = split(*boardBefore_);
    std::ranges::replace(game_.levels, boardBefore_, boardAfter_);
    // The level may have been drawn on since the object was shown.
    if (Shared<Board>* level =
            findIf(game_.levels, [&](const Shared<Board>& held) { return places(*held, odd_, game_); });
        level != nullptr && !contains(before_.levels, boardBefore_))
        *level = split(**level);
}

void Splitter::rewriteRules() {
    for (Rule& rule : game_.rules) {
        const Trigger trigger = rule.trigger;
        rule = recast(std::move(rule), widening_);
        if (isForOneKind(trigger.cause))
            rule.trigger = trigger;
        // In a family that has other kinds too, what was done to all of the old kind is done to both.
        for (Case& branch : rule.cases)
            for (Outcome& outcome : branch.outcomes)
                for (std::size_t index = 0; index < outcome.size(); ++index)
                    if (Action twin = outcome[index];
                        twin.role == Role{Role::Who::All, Group::of(odd_.kind)} &&
                        twin.verb->aspect != Aspect::Arrival) {
                        twin.role.group = Group::of(kind_);
                        outcome.insert(outcome.begin() + static_cast<std::ptrdiff_t>(++index),
                                       std::move(twin));
                    }
    }
}

Demonstration Splitter::rewritten(const Demonstration& shown, bool changeOdd) const {
    Recasting recasting = widening_;
    Shared<Board> board = shown.world.origin->board;
    if (changeOdd && board == boardBefore_) {
        board = boardAfter_;
        recasting.kindOfThing = [&](KindId kind, Cell home) {
            return kind == odd_.kind && home == odd_.home ? kind_ : kind;
        };
    }
    Demonstration changed = recast(shown, recasting);
    changed.world.origin =
        World::begin(board, shown.world.origin->asPlaced(game_.kinds), game_.counters, 0).origin;
    return changed;
}

void Splitter::rewriteDemonstrations() {
    for (Shared<Demonstration>& shown : game_.demonstrations) {
        // What the object showed for a rule of the old kind alone must still be about that kind.
        const bool speaksForOldKind =
            anyOf(shown->event.cast(), [&](const Thing& thing) { return isOdd(thing); }) &&
            anyOf(game_.rules, [&](const Rule& rule) {
                return namesOldKind(rule.trigger) && contains(rule.examples, shown->id);
            });
        shown = Shared(rewritten(*shown, !speaksForOldKind));
    }
}

/// An answer about a start may speak of any number of the kind, so each rule takes the gestures on its own.
void Splitter::divideStart(const Review::Entry& entry, Rule& kept, Rule& parted) {
    Demonstration own = *before_.demonstration(entry.id);
    const std::vector<Thing> things = own.world.thingsOf(odd_.kind);
    const Thing* odd = findIf(things, [&](const Thing& thing) { return isOdd(thing); });
    if (!odd)
        return;
    const auto isOnOdd = [&](const Gesture& gesture) { return objectOf(gesture) == odd->id; };
    const auto isOnAnother = [&](const Gesture& gesture) {
        return !isOnOdd(gesture) &&
               anyOf(things, [&](const Thing& thing) { return thing.id == objectOf(gesture); });
    };
    if (!isOdd(entry.event.mover) && !anyOf(own.answer.gestures, isOnOdd))
        return;

    if (anyOf(own.answer.gestures, isOnAnother)) {
        Demonstration rest = *game_.demonstration(entry.id);
        std::erase_if(rest.answer.gestures, isOnOdd);
        *findIf(game_.demonstrations, [&](const Shared<Demonstration>& held) {
            return held->id == entry.id;
        }) = Shared(std::move(rest));
    } else {
        std::erase(kept.examples, entry.id);
    }
    // With newcomers, whatever else was shown belongs to their rules, or to the level's.
    const bool isShared = !own.event.newcomers.empty();
    std::erase_if(own.answer.gestures, [&](const Gesture& gesture) {
        return isShared ? !isOnOdd(gesture) : isOnAnother(gesture);
    });
    own.event = {Cause::Start, *odd};
    parted.examples.push_back(addDemonstration(game_, rewritten(own, true)));
    moveDubs(parted, own.id, parted.examples.back());
}

RuleId Splitter::divideRule() {
    const bool isStart = rule_.trigger.cause == Cause::Start;
    const bool isMover = isStart || isOdd(review_.examples.back().event.mover);
    Rule kept = *game_.rule(rule_.id);
    Rule parted = kept;
    (isMover ? parted.trigger.subject : parted.trigger.other) = Group::of(kind_);
    parted.examples.clear();
    for (const Review::Entry& entry : review_.examples) {
        const Demonstration& shown = *before_.demonstration(entry.id);
        if (shown.world.origin->board != boardBefore_)
            continue;
        if (isStart) {
            divideStart(entry, kept, parted);
        } else if (isOdd(isMover ? entry.event.mover : entry.event.other)) {
            std::erase(kept.examples, entry.id);
            parted.examples.push_back(addDemonstration(game_, rewritten(shown, true)));
            moveDubs(parted, entry.id, parted.examples.back());
        }
    }
    *findIf(game_.rules, [&](const Rule& held) { return held.id == rule_.id; }) = std::move(kept);
    const RuleId added = addRule(game_, std::move(parted));
    std::erase_if(game_.demonstrations, [&](const Shared<Demonstration>& shown) {
        return contains(rule_.examples, shown->id) &&
               !anyOf(game_.rules, [&](const Rule& rule) { return contains(rule.examples, shown->id); });
    });
    return added;
}

void Splitter::copyOwnRules() {
    const std::vector<Rule> rules = game_.rules;
    for (const Rule& rule : rules) {
        // These two are about a whole kind at once, and would come true too early for a kind of one.
        const bool isAboutAll = rule.trigger.cause == Cause::Gone || rule.trigger.cause == Cause::Covered;
        if (rule.id != rule_.id && namesOldKind(rule.trigger) && !isAboutAll &&
            game_.ruleFor(triggerOfCopy(rule, odd_.kind, kind_, game_)) == nullptr)
            addCopy(game_, rule, odd_.kind, kind_);
    }
}

Result<Parting> Splitter::split() {
    addKind();
    rewriteLevels();
    rewriteRules();
    rewriteDemonstrations();
    const RuleId parted = divideRule();
    copyOwnRules();
    if (std::max(game_.rules.size(), game_.demonstrations.size()) > limits::rules)
        return refusal("The game has too many rules; the limit is " + std::to_string(limits::rules) + ".");
    return relearned(std::move(game_), rule_.id, {})
        .and_then([&](Taught taught) { return relearned(std::move(taught.game), parted, {}); })
        .map([&](Taught taught) {
            taught.rules = {rule_.id, parted};
            taught.news = Sentence::fill(
                "That {0} is now a kind of its own: the {1}.",
                {nameWords(Group::of(odd_.kind), taught.game), nameWords(Group::of(kind_), taught.game)});
            return Parting{std::move(taught), boardBefore_, boardAfter_};
        });
}

} // namespace

std::optional<Sentence> offerToSplit(const Review& review, const Game& game) {
    if (!boardPlacing(review, game))
        return std::nullopt;
    return Sentence::fill("Make this {0} a kind of its own", {nameWords(Group::of(review.odd->kind), game)});
}

Result<Parting> withKindSplit(const Rule& rule, const Rulebook& rules) {
    const Game& game = rules.game();
    Review review = reviewOf(rule, rules);
    if (!boardPlacing(review, game))
        return refusal(
            "No one object on the board sets this rule's examples apart, so there is nothing to split.");
    if (game.kinds.size() >= limits::kinds || game.legend.size() >= limits::symbols)
        return refusal("The game has too many kinds or symbols for one more.");
    return Splitter(rule, std::move(review), game).split();
}

} // namespace understudy
