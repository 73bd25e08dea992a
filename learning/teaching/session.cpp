// Playing: ticks, levels, and the list of untaught events. The other session_*.cpp files have the rest.
#include "learning/teaching/session.h"

#include "core/model/lists.h"
#include "learning/teaching/reporting.h"

namespace understudy {

Session::Session(Game game) : rules_(std::move(game)) { begin(this->game().levels.front(), 0, 1); }

Result<Report> Session::apply(const Command& command) {
    if (!std::holds_alternative<Edit>(command) && !std::holds_alternative<command::Start>(command) &&
        !std::holds_alternative<command::Undo>(command) && !std::holds_alternative<command::Redo>(command))
        layOut();
    Report report;
    return std::visit([this, &report](const auto& each) { return this->perform(each, report); }, command)
        .map([&] { return std::move(report); });
}

Result<> Session::perform(const command::Play& play, Report& report) {
    for (std::int64_t done = 0; done < play.ticks && !question_ && run_.world.standing == Standing::Playing;
         ++done) {
        if (isInPast())
            replay(report);
        else if (!step(report))
            break;
    }
    return {};
}

Result<> Session::perform(const command::Start& start, Report& /*report*/) {
    const std::size_t levels = game().levels.size();
    if (start.level && *start.level >= levels)
        return refusal("There is no level " + std::to_string(*start.level + 1) + "; the game has " +
                       std::to_string(levels) + ".");
    const std::optional<std::size_t> level = start.level || start.scratch ? start.level : run_.level;
    Shared<Board> board = start.scratch ? start.scratch : run_.board;
    if (level)
        board = game().levels[*level];
    Carried carried = start.carry ? run_.carried : Carried();
    if (start.carry && (start.level || start.scratch)) {
        layOut();
        carried = carriedFrom(run_.world, game());
    }
    begin(board, level, start.seed);
    run_.carried = std::move(carried);
    asking_ = start.ask;
    return {};
}

void Session::begin(const Shared<Board>& board, std::optional<std::size_t> level, std::uint64_t seed) {
    closeQuestion();
    run_ = {board, {}, level, seed};
    pending_ = {};
    held_ = {};
    pointer_.reset();
}

void Session::layOut() const {
    if (!run_.world.origin)
        run_.world = beginLevel(run_.board, game(), run_.seed, run_.carried);
}

void Session::beginAgain() {
    Carried carried = std::move(run_.carried);
    begin(run_.level ? game().levels[*run_.level] : run_.board, run_.level, run_.seed);
    run_.carried = std::move(carried);
}

Result<> Session::perform(const command::SetAsking& set, Report& /*report*/) {
    asking_ = set.ask;
    if (!asking_)
        closeQuestion();
    return {};
}

bool Session::step(Report& report) {
    const Input& input = nextInput();
    TickResult result =
        understudy::tick(run_.world, rules_, input,
                         {.ask = asking_, .skipped = run_.skipped, .witness = true, .feedback = true});
    const std::int64_t now = run_.world.tick + 1;
    if (result.question) {
        const auto id = nextEvent_ + static_cast<EventId>(result.happenings.size());
        open({id, now, std::move(*result.question)}, std::move(result.world));
        return false;
    }
    if (result.runaway != RuleId::None) {
        report.runaway = result.runaway;
        return false;
    }
    // A listed event keeps the run as it was before this tick, so the timeline must not have the tick yet.
    EventId id = nextEvent_;
    for (Happening& happening : result.happenings) {
        witness(happening, id, report);
        if (tell(happening, id++, now, rules_, report))
            list(report.untaught.back());
    }
    run_.timeline.record(run_.world, {rules_, input, std::exchange(nextEvent_, id)}, result.happenings);
    tell(std::move(result.feedback), report);
    run_.world = std::move(result.world);
    run_.interrupted.reset();
    return true;
}

void Session::witness(Happening& happening, EventId id, Report& report) {
    if (!happening.seen)
        return;
    Witnessed event{id, happening.rule, happening.event, std::move(happening.seen),
                    happening.outcome ? *happening.outcome : Outcome()};
    tell(event, report);
    watched_.add(std::move(event));
}

void Session::list(const Occurrence& occurrence) {
    const Trigger trigger = rules_.triggerFor(occurrence.event);
    Listed* known = findIf(listed_, [&](const Listed& held) {
        return sameEvents(rules_.triggerFor(held.occurrence.event), trigger);
    });
    if (known != nullptr && stillUntaught(known->occurrence.event, rules_))
        return;
    // Running the tick again, up to the event, spares every tick from keeping a world for each of its events.
    TickResult seen = understudy::tick(run_.world, rules_, nextInput(), {.stopAt = trigger, .list = false});
    Listed& entry = known ? *known : listed_.emplace_back();
    entry = {occurrence, run_, std::move(seen.world)};
}

/// The event as far as it is still untaught: a `start` loses the kinds that have since learned theirs.
std::optional<Event> Session::stillUntaught(Event event, const Rulebook& rules) {
    if (event.newcomers.empty())
        return rules.match(event).rule ? std::nullopt : std::optional(std::move(event));
    std::erase_if(event.newcomers, [&](const Thing& thing) { return rules.forStart(thing.kind) != nullptr; });
    if (event.newcomers.empty())
        return std::nullopt;
    event.mover = event.newcomers.front();
    return event;
}

std::vector<Occurrence> Session::untaught() const {
    std::vector<Occurrence> all;
    for (const Listed& listed : listed_)
        if (std::optional<Event> event = stillUntaught(listed.occurrence.event, rules_))
            all.emplace_back(listed.occurrence).event = std::move(*event);
    return all;
}

} // namespace understudy
