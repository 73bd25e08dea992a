#include "learning/teaching/cards/cards.h"

#include "core/actions/wording.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/teaching/splitting.h"

#include <cmath>
#include <numeric>

namespace understudy {
namespace {

const Curve* curveIn(const Action& action) {
    const auto* curve = action.values.empty() ? nullptr : std::get_if<Shared<Curve>>(&action.values.front());
    return curve ? curve->get() : nullptr;
}

/// Of the answer's drags, the one that strays least from the curve's extent. It is counted from its start.
std::vector<Spot> dragBehind(const std::vector<Spot>& curve, const Answer& answer) {
    const auto extentOf = [](const std::vector<Spot>& line) {
        const auto [left, right] = std::ranges::minmax(line, {}, &Spot::x);
        const auto [top, bottom] = std::ranges::minmax(line, {}, &Spot::y);
        return std::array{left.x, right.x, top.y, bottom.y};
    };
    const auto mismatchOf = [&, wanted = extentOf(curve)](const std::vector<Spot>& line) {
        const std::array extent = extentOf(line);
        return std::inner_product(extent.begin(), extent.end(), wanted.begin(), 0.0, std::plus(),
                                  [](double a, double b) { return std::abs(a - b); });
    };
    std::vector<Spot> best;
    for (const Gesture& gesture : answer.gestures) {
        const auto* drag = std::get_if<gesture::Drag>(&gesture);
        if (drag == nullptr || drag->path.empty())
            continue;
        std::vector<Spot> line = drag->path;
        for (Spot& spot : line)
            spot = {spot.x - drag->path.front().x, spot.y - drag->path.front().y};
        if (best.empty() || mismatchOf(line) < mismatchOf(best))
            best = std::move(line);
    }
    return best;
}

std::optional<CardCurve> newCurveIn(const Rule& other, const Rule& rule, const Game& game) {
    std::optional<CardCurve> found;
    forEachAction(other, [&](const Action& action) {
        const Curve* curve = curveIn(action);
        const std::vector<KindId> kinds = game.membersOf(groupOf(action.role, other.trigger));
        if (curve == nullptr || kinds.empty() ||
            anyAction(rule, [&](const Action& held) { return held.values == action.values; }))
            return;
        found = {.kind = kinds.front(), .clean = {Spot{}}};
        Point at;
        for (const Point leg : curve->legs) {
            at = at + leg;
            found->clean.push_back(spotOf(at));
        }
        found->drawn = dragBehind(found->clean, game.demonstration(rule.examples.back())->answer);
    });
    return found;
}

} // namespace

Sentence exampleWords(const Review::Entry& example, const Rule& rule, const Game& game) {
    return Sentence::fill("{0} You showed: {1}.",
                          {describe(example.event, game), describe(example.shown, rule, game)});
}

Card cardOf(const Rule& rule, const Rulebook& rules) {
    const Game& game = rules.game();
    const Review review = reviewOf(rule, rules);
    Card card{.rule = rule.id,
              .words = describe(rule, game),
              .covered = kindsCoveredBy(rule, rules),
              .quiet = !acts(rule),
              .pinned = rule.isPinned(),
              .dials = dialsOf(rule, game),
              .split = offerToSplit(review, game)};
    for (const Rule& alternative : review.alternatives) {
        if (std::optional<CardCurve> curve = newCurveIn(alternative, rule, game)) {
            curve->alternative = card.alternatives.size();
            card.curves.push_back(std::move(*curve));
        }
        card.alternatives.push_back(describe(alternative, game));
    }
    for (const Review::Entry& example : review.examples)
        card.examples.push_back({example.id, exampleWords(example, rule, game), example.stands});
    if (review.disputed) {
        card.stances = {Stance::Here, Stance::Always, Stance::Either};
        std::erase(card.stances, game.demonstration(rule.examples.back())->answer.stance);
    }
    return card;
}

std::vector<Card> cardsOf(const Rulebook& rules) {
    std::vector<Card> cards;
    cards.reserve(rules.game().rules.size());
    for (const Rule& rule : rules.game().rules)
        cards.push_back(cardOf(rule, rules));
    return cards;
}

std::vector<KindId> kindsCoveredBy(const Rule& rule, const Rulebook& rules) {
    std::vector<Group> groups{rule.trigger.subject, rule.trigger.other};
    forEachAction(rule, [&](const Action& action) {
        if (action.role.who == Role::Who::All || action.role.who == Role::Who::One)
            groups.push_back(action.role.group);
    });
    // "Anything" is only what this sort of event can be about: walls block, and the rest is touched.
    const auto isCovered = [&](KindId kind) {
        const bool canMeet = rules.kind(kind).solid == (rule.trigger.cause == Cause::Blocked);
        return anyOf(groups, [&](Group group) {
            return rules.covers(group, kind) && (canMeet || group != Group::anything());
        });
    };
    std::vector<KindId> kinds;
    for (const KindId kind : rules.game().liveKinds())
        if (isCovered(kind))
            kinds.push_back(kind);
    return kinds;
}

} // namespace understudy
