#include "learning/playtest/proofs/prospects.h"

#include "core/model/lists.h"
#include "learning/playtest/proofs/snags.h"

#include <numeric>

namespace understudy::bots::proofs {
namespace {

constexpr int mostCells = 1 << 16;
constexpr std::size_t mostThings = 1 << 16;

} // namespace

bool Prospects::suits(const Challenge& challenge) {
    const World& start = challenge.start();
    return start.area().size.width * start.area().size.height <= mostCells &&
           start.resting.count() <= mostThings;
}

Prospects::Prospects(const Challenge& challenge)
    : challenge_(challenge), goesStraight_(allGoesStraight(challenge)) {
    const std::size_t kinds = challenge.rules().game().kinds.size();
    clans_.assign(kinds, {.cells = Zone(board()), .goesAt = Zone(board()), .pushers = Zone(board())});
    clanNumbers_.resize(kinds);
    std::iota(clanNumbers_.begin(), clanNumbers_.end(), 0);
    challenge.start().resting.forEach([&](const Thing& thing) { place(thing); });
    for (const Object& object : challenge.start().awake) {
        place(object.thing());
        const Drive& drive = object.drive;
        if (drive.leader != ObjectId::None)
            letRoam(edit(object.kind), Clan::Roams::Anywhere);
        if (drive.hasErrand() || drive.movesByItself() || !drive.wish.isZero() || !drive.drift.isZero()) {
            letRoam(edit(object.kind), Clan::Roams::ByHops);
            edit(object.kind).isOnlyPushed = false;
        }
    }
    count();
}

void Prospects::place(const Thing& thing) {
    join(thing.kind, thing.formerKind);
    Clan& clan = edit(thing.kind);
    clan.things.push_back(thing);
    clan.cells.add(thing.area());
    if (thing.isPiece() || challenge_.rules().kind(thing.kind).motion != Motion::Grid ||
        thing.size != challenge_.rules().kind(thing.kind).size)
        letRoam(clan, Clan::Roams::Anywhere);
}

std::vector<KindId> Prospects::kindsOf(Group group) const {
    const Game& game = challenge_.rules().game();
    if (group.scope == Group::Scope::None)
        return {};
    return group == Group::anything() ? game.liveKinds() : game.membersOf(group);
}

std::vector<const Clan*> Prospects::clansOf(Group group) const {
    std::vector<const Clan*> clans;
    for (const KindId kind : kindsOf(group))
        if (clanOf(kind).mayExist())
            addOnce(clans, &clanOf(kind));
    return clans;
}

Zone Prospects::cellsOf(Group group) const {
    Zone cells(board());
    for (const Clan* clan : clansOf(group))
        cells.add(clan->cells);
    return cells;
}

void Prospects::letRoam(Clan& clan, Clan::Roams roams) {
    if (roams <= clan.roams)
        return;
    clan.roams = roams;
    if (roams == Clan::Roams::Anywhere) {
        clan.cells = Zone::whole(board());
        clan.isOnlyPushed = false;
    }
    widened_ = true;
}

void Prospects::join(KindId a, KindId b) {
    const std::size_t kept = clanNumbers_[numberOf(a)];
    const std::size_t dropped = clanNumbers_[numberOf(b)];
    if (kept == dropped)
        return;
    std::ranges::replace(clanNumbers_, dropped, kept);
    const Clan other = std::exchange(clans_[dropped], {});
    Clan& clan = clans_[kept];
    clan.things.insert(clan.things.end(), other.things.begin(), other.things.end());
    clan.cells.add(other.cells);
    clan.goesAt = Zone::whole(board());
    clan.isMade = clan.isMade || other.isMade;
    clan.isOnlyPushed = false;
    const auto isPlain = [&](KindId id) {
        return challenge_.rules().kind(id).motion == Motion::Grid &&
               challenge_.rules().kind(id).size == Size{};
    };
    letRoam(clan, isPlain(a) && isPlain(b) ? other.roams : Clan::Roams::Anywhere);
    widened_ = true;
}

/// A diagonal hop needs both cells beside it to be free, so it gets nowhere that straight ones do not.
void Prospects::spread() {
    Zone walls(board());
    for (const Clan& clan : clans_)
        for (const Thing& thing : clan.things)
            if (clan.roams == Clan::Roams::Never && challenge_.rules().kind(thing.kind).solid &&
                !clan.mayGo(thing))
                walls.add(thing.area());
    for (Clan& clan : clans_) {
        if (clan.roams != Clan::Roams::ByHops)
            continue;
        // A wall does not stop what is inside it already.
        if (clan.cells.overlaps(walls))
            letRoam(clan, Clan::Roams::Anywhere);
        else
            widened_ |= clan.cells.flood([&](Cell, Cell to) { return !walls.has(to); });
    }
}

bool Prospects::widenSome() {
    const std::vector<Rule>& rules = challenge_.rules().game().rules;
    for (int cells = 0; cells < mostCells && nextRule_ < rules.size(); ++nextRule_) {
        cells += 256 + (board().width * board().height);
        const Rule& rule = rules[nextRule_];
        if (!acts(rule) || snagOf(rule, *this))
            continue;
        for (const Case& branch : rule.cases) {
            if (snagOf(branch.condition, rule.trigger, *this))
                continue;
            for (const Outcome& outcome : branch.outcomes) {
                firings_.push_back({&rule, &outcome});
                for (const Action& action : outcome)
                    allow(action, rule.trigger);
            }
        }
    }
    if (nextRule_ < rules.size())
        return true;
    spread();
    count();
    firings_.clear();
    nextRule_ = 0;
    return std::exchange(widened_, false);
}

std::size_t Prospects::bytes() const {
    const auto cells = static_cast<std::size_t>(board().width * board().height);
    return (clans_.size() * (sizeof(Clan) + (3 * cells))) +
           (2 * challenge_.start().resting.count() * sizeof(Thing));
}

} // namespace understudy::bots::proofs
