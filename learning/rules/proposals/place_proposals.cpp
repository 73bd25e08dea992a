// Where a thing is put, or appears: most general first.
#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/habits.h"
#include "learning/rules/proposals/proposals.h"

#include <cmath>

namespace understudy {
namespace {

namespace move_cost {
constexpr int wrap = 0;
constexpr int straightAcross = 1;
constexpr int partner = 1;
constexpr int home = 2;
constexpr int roughWrap = 3;
constexpr int onThing = 4;
constexpr int cell = 5;
constexpr int besideThing = 6;
constexpr int roughTwin = 4;
constexpr int roughHome = 7;
constexpr int shift = 8;
constexpr int leap = 9;
} // namespace move_cost

namespace site_cost {
constexpr int replacement = 0;
/// Plus its gap from what takes part in the event, or from the player.
constexpr int nearby = 1;
/// Added for what only happens to be there when a key is pressed.
constexpr int bystander = 3;
constexpr int start = 10;
constexpr int cell = 11;
constexpr int unlikely = 12;
} // namespace site_cost

Place placeAt(Place::From from, Point offset, KindId kind = {}) {
    return {from, offset.cell(), kind, offset.fine()};
}

/// To half a cell if it is near one, and otherwise to a twentieth.
Fixed neatCells(Fixed cells) {
    const double exact = realOf(cells);
    const double halves = std::round(2 * exact) / 2;
    return nearestFixed(std::abs(exact - halves) <= 0.15 ? halves : std::round(20 * exact) / 20);
}

/// From the thing to where the aim's object was shown.
Point offsetFrom(const Thing& thing, const Aim& aim) {
    const Point offset = aim.position() - thing.position;
    return aim.isOffGrid ? Point{neatCells(offset.x), neatCells(offset.y)}
                         : Point::of(aim.cell - thing.cell());
}

/// A shot appears in front of what fires it, whichever way that has turned.
void addMuzzle(std::vector<Proposal>& sites, const Aim& aim, const Thing& anchor, const Lesson& lesson) {
    const Point offset = aim.position() + (aim.object.centre() - aim.object.position) - anchor.centre();
    const Fixed ahead = neatCells(along(offset, anchor.bearing()));
    // What has weight turns round without turning over, so anything in front of it is in line.
    const bool isUpright = lesson.rules.kind(anchor.kind).falls();
    const Fixed aside =
        along(offset, squareTo(anchor.bearing())) * (isUpright && anchor.facing.x < 0 ? -1 : 1);
    const Place muzzle =
        placeAt(Place::From::Ahead, {ahead, std::abs(aside) <= fixedOne / 3 ? 0 : neatCells(aside)});
    const bool isInLine =
        ahead != 0 && (isUpright || std::abs(aside) <= fixedOne / 2) && firesAhead(anchor, lesson.rules);
    const bool isCentred = muzzle == Place{Place::From::Ahead} && aim.object.size != anchor.size;
    if (isCentred || (!isContact(lesson.event.cause) && (isInLine || spins(anchor.kind, lesson.rules))))
        sites.insert(sites.begin(), {muzzle, sites.front().cost});
    else if (ahead != 0)
        sites.push_back({muzzle, site_cost::unlikely});
}

std::vector<Proposal> byChance(gesture::Dice::How where, Cell shown) {
    if (where == gesture::Dice::How::InRow)
        return {{Place{Place::From::InRow, {0, shown.y}}}};
    if (where == gesture::Dice::How::InColumn)
        return {{Place{Place::From::InColumn, {shown.x, 0}}}};
    return {{Place{Place::From::Anywhere}}};
}

/// Swapping with what it met, or coming out of another such thing.
void addPartnerMoves(std::vector<Proposal>& moves, const Aim& aim, const Lesson& lesson) {
    const Event& event = lesson.event;
    const Thing& partner =
        aim.object.id == event.mover.id || (event.other.exists() && aim.object.id != event.other.id)
            ? event.other
            : event.mover;
    if (!takesPart(partner, event))
        return;
    if (aim.cell != aim.object.cell())
        moves.push_back({Place{Place::From::Partner}, move_cost::partner});
    if (gapBetween(partner.area(), {aim.cell, aim.object.size}) > 2)
        moves.push_back({Place{Place::From::Twin}, move_cost::partner, move_cost::roughTwin});
}

bool isReplacement(KindId kind, const Sketch& sketch) {
    const auto deleted = std::ranges::count_if(sketch.traces(), [&](const Trace& trace) {
        return trace.deleted && !trace.added && trace.before.kind == kind;
    });
    return sketch.asked().hasExactly(static_cast<std::size_t>(deleted), kind);
}

} // namespace

std::vector<Proposal> proposeMoves(const Aim& aim, const Lesson& lesson) {
    if (aim.where)
        return byChance(*aim.where, aim.cell);
    const Event& event = lesson.event;
    std::vector<Proposal> moves{{Place{Place::From::Home}, move_cost::home, move_cost::roughHome},
                                {placeAt(Place::From::Board, aim.position()), move_cost::cell}};
    if (const Point shift = offsetFrom(aim.object, aim); !shift.isZero()) {
        moves.push_back({placeAt(Place::From::Self, shift), move_cost::shift});
        moves.push_back(
            {Place{Place::From::Ahead, turnedFrom(aim.object.facing, shift.cell())}, move_cost::leap});
    }
    addPartnerMoves(moves, aim, lesson);
    if (event.cause == Cause::Edge && aim.object.id == event.mover.id) {
        moves.push_back({Place{Place::From::RoundTheEdge}, move_cost::wrap, move_cost::roughWrap});
        if (event.side != event.direction)
            moves.push_back({Place{Place::From::FarSide}, move_cost::straightAcross});
    }
    const World& world = lesson.sketch.asked();
    const Area target{aim.cell, aim.object.size};
    for (const Thing& near : world.thingsIn(target.grown(1))) {
        if (near.id == aim.object.id || lesson.rules.kind(near.kind).backdrop ||
            !world.hasExactly(1, near.kind))
            continue;
        moves.push_back({placeAt(Place::From::Thing, offsetFrom(near, aim), near.kind),
                         near.area().overlaps(target) ? move_cost::onThing : move_cost::besideThing});
    }
    return moves;
}

std::vector<Proposal> proposeSites(const Aim& aim, const Role& role, const Lesson& lesson) {
    if (aim.where)
        return byChance(*aim.where, aim.cell);
    if (lesson.event.cause == Cause::Pattern && !lesson.event.mover.exists())
        return std::vector<Proposal>(role.who == Role::Who::Game ? 1 : 0, {Place{Place::From::Here}});
    if (role.who == Role::Who::Game)
        return {{Place{Place::From::Home},
                 isReplacement(aim.kind, lesson.sketch) ? site_cost::replacement : site_cost::start},
                {placeAt(Place::From::Board, aim.position()), site_cost::cell}};

    const Area site{aim.cell, lesson.rules.kind(aim.kind).size};
    const Thing anchor = anchorOf(role, site, lesson);
    constexpr int nearGap = 2;
    const int gap = gapBetween(anchor.area(), site);
    const bool standsBy = role.who == Role::Who::All && !lesson.rules.traits(anchor.kind).steered;
    const bool matters = !standsBy || lesson.event.cause == Cause::Press;
    const int nearCost = site_cost::nearby + gap + (standsBy ? site_cost::bystander : 0);
    const int cost = matters && gap <= nearGap ? nearCost : site_cost::unlikely;
    const Cell offset = aim.cell - anchor.cell();
    std::vector<Proposal> sites{{placeAt(Place::From::Self, offsetFrom(anchor, aim)), cost}};
    if (lesson.rules.kind(anchor.kind).motion != Motion::Grid) {
        if (gap <= nearGap)
            addMuzzle(sites, aim, anchor, lesson);
        return sites;
    }
    if (offset.isZero() || gap > nearGap || anchor.facing.isDiagonal() || anchor.size != Size{} ||
        site.size != Size{})
        return sites;
    const Place ahead{Place::From::Ahead, turnedFrom(anchor.facing, offset)};
    // What is to trail behind a thing appears behind it, whichever way that faces.
    if (const Trace* trace = lesson.sketch.traceOf(aim.object.id);
        trace != nullptr && trace->leader.id == anchor.id)
        sites.insert(sites.begin(), {ahead, site_cost::replacement});
    else if (aimsBy(anchor, ahead.offset, lesson.rules))
        sites.insert(sites.begin(), {ahead, cost});
    else
        sites.push_back({ahead, site_cost::unlikely});
    return sites;
}

} // namespace understudy
