// Where a thing is put, or appears: most general first.
#include "core/model/lists.h"
#include "learning/rules/casting.h"
#include "learning/rules/proposals.h"

namespace understudy {
namespace {

namespace move_cost {
constexpr int wrap = 0;
constexpr int straightAcross = 1;
constexpr int home = 2;
constexpr int roughWrap = 3;
constexpr int onThing = 4;
constexpr int cell = 5;
constexpr int besideThing = 6;
constexpr int roughHome = 7;
constexpr int shift = 8;
} // namespace move_cost

namespace site_cost {
constexpr int replacement = 0;
/// Plus its gap from what takes part in the event, or from the player.
constexpr int nearby = 1;
constexpr int start = 10;
constexpr int cell = 11;
constexpr int unlikely = 12;
} // namespace site_cost

bool isReplacement(KindId kind, const Sketch& sketch) {
    const auto deleted = std::ranges::count_if(sketch.traces(), [&](const Trace& trace) {
        return trace.deleted && !trace.added && trace.before.kind == kind;
    });
    return sketch.asked().hasExactly(static_cast<std::size_t>(deleted), kind);
}

} // namespace

std::vector<Proposal> proposeMoves(const Aim& aim, const Lesson& lesson) {
    const Event& event = lesson.event;
    std::vector<Proposal> moves{{Place{Place::From::Home}, move_cost::home, move_cost::roughHome},
                                {Place{Place::From::Board, aim.cell}, move_cost::cell}};
    if (aim.cell != aim.object.cell())
        moves.push_back({Place{Place::From::Self, aim.cell - aim.object.cell()}, move_cost::shift});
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
        moves.push_back({Place{Place::From::Thing, aim.cell - near.cell(), near.kind},
                         near.area().overlaps(target) ? move_cost::onThing : move_cost::besideThing});
    }
    return moves;
}

std::vector<Proposal> proposeSites(const Aim& aim, const Role& role, const Lesson& lesson) {
    if (role.who == Role::Who::Game)
        return {{Place{Place::From::Home},
                 isReplacement(aim.kind, lesson.sketch) ? site_cost::replacement : site_cost::start},
                {Place{Place::From::Board, aim.cell}, site_cost::cell}};

    const Area site{aim.cell, lesson.rules.kind(aim.kind).size};
    Thing anchor = role.who == Role::Who::Mover ? lesson.event.mover : lesson.event.other;
    if (role.who == Role::Who::All)
        anchor = std::ranges::min(lesson.sketch.asked().thingsOf(role.group.kind()), {},
                                  [&](const Thing& thing) { return gapBetween(thing.area(), site); });
    constexpr int nearGap = 2;
    const int gap = gapBetween(anchor.area(), site);
    const bool matters = role.who != Role::Who::All || lesson.rules.traits(anchor.kind).steered ||
                         lesson.event.cause == Cause::Press;
    return {{Place{Place::From::Self, aim.cell - anchor.cell()},
             matters && gap <= nearGap ? site_cost::nearby + gap : site_cost::unlikely}};
}

} // namespace understudy
