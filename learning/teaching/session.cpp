// Playing: ticks, keys, levels, and the list of untaught events. Answers and edits are in
// session_teaching.cpp.
#include "learning/teaching/session.h"

#include "core/actions/wording.h"
#include "core/engine/tick.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// More than any reader wants of one command; it keeps a very long `play` from filling the memory.
constexpr std::size_t mostAnswered = 100'000;

/// The event as far as it is still untaught: a `start` loses the kinds that have since learned theirs.
std::optional<Event> stillUntaught(Event event, const Rulebook& rules) {
    if (event.newcomers.empty())
        return rules.match(event).rule ? std::nullopt : std::optional(std::move(event));
    std::erase_if(event.newcomers, [&](const Thing& thing) { return rules.forStart(thing.kind) != nullptr; });
    if (event.newcomers.empty())
        return std::nullopt;
    event.mover = event.newcomers.front();
    return event;
}

} // namespace

Session::Session(Game game) : rules_(std::move(game)) {
    run_ = {World::begin(this->game().levels.front(), this->game().kinds, this->game().counters, 1), 0};
}

Result<Report> Session::apply(const Command& command) {
    Report report;
    return std::visit([this, &report](const auto& each) { return this->perform(each, report); }, command)
        .map([&] { return std::move(report); });
}

Result<> Session::perform(const command::Play& play, Report& report) {
    for (std::int64_t done = 0; done < play.ticks && !question_ && run_.world.standing == Standing::Playing;
         ++done)
        if (!step(report))
            break;
    return {};
}

Result<> Session::perform(const KeyChange& change, Report& /*report*/) {
    keys_.push_back(change);
    return {};
}

Result<> Session::perform(const command::Start& start, Report& /*report*/) {
    const std::size_t levels = game().levels.size();
    if (start.level && *start.level >= levels)
        return refusal("There is no level " + std::to_string(*start.level + 1) + "; the game has " +
                       std::to_string(levels) + ".");
    const std::optional<std::size_t> level = start.level || start.scratch ? start.level : run_.level;
    Shared<Board> board = start.scratch ? start.scratch : run_.world.origin->board;
    if (level)
        board = game().levels[*level];
    closeQuestion();
    run_ = {World::begin(board, game().kinds, game().counters, start.seed), level};
    keys_.clear();
    asking_ = start.ask;
    return {};
}

Result<> Session::perform(const command::SetAsking& set, Report& /*report*/) {
    asking_ = set.ask;
    if (!asking_)
        closeQuestion();
    return {};
}

bool Session::step(Report& report) {
    if (!run_.interrupted)
        run_.interrupted = std::exchange(keys_, {});
    TickResult result =
        understudy::tick(run_.world, rules_, *run_.interrupted, {.ask = asking_, .skipped = run_.skipped});
    const std::int64_t now = run_.world.tick + 1;
    if (result.question) {
        const auto id = nextEvent_ + static_cast<EventId>(result.happenings.size());
        question_ = Question{{id, now, std::move(*result.question)}, rules_, Sketch(std::move(result.world))};
        return false;
    }
    if (result.runaway != RuleId::None) {
        report.runaway = result.runaway;
        return false;
    }
    for (Happening& happening : result.happenings) {
        Occurrence occurrence{nextEvent_++, now, std::move(happening.event), happening.rule, happening.asks};
        if (occurrence.rule == RuleId::None)
            list(occurrence, report);
        else if (report.answered.size() < mostAnswered)
            report.answered.push_back(std::move(occurrence));
    }
    run_.world = std::move(result.world);
    run_.interrupted.reset();
    return true;
}

void Session::list(const Occurrence& occurrence, Report& report) {
    const Trigger trigger = rules_.triggerFor(occurrence.event);
    const auto isLike = [&](const Occurrence& held) {
        return sameEvents(rules_.triggerFor(held.event), trigger);
    };
    if (anyOf(report.untaught, isLike))
        return;
    report.untaught.push_back(occurrence);
    Listed* known = findIf(listed_, [&](const Listed& held) { return isLike(held.occurrence); });
    if (known != nullptr && stillUntaught(known->occurrence.event, rules_))
        return;
    // Running the tick again, up to the event, spares every tick from keeping a world for each of its events.
    const std::vector<KeyChange> input = run_.interrupted.value_or(std::vector<KeyChange>());
    TickResult seen = understudy::tick(run_.world, rules_, input, {.stopAt = trigger, .list = false});
    (known ? *known : listed_.emplace_back()) = {occurrence, run_, std::move(seen.world)};
}

std::vector<Occurrence> Session::untaught() const {
    std::vector<Occurrence> all;
    for (const Listed& listed : listed_)
        if (std::optional<Event> event = stillUntaught(listed.occurrence.event, rules_))
            all.emplace_back(listed.occurrence).event = std::move(*event);
    return all;
}

Result<> Session::perform(const command::Ask& ask, Report& /*report*/) {
    const std::vector<Occurrence> open = untaught();
    const Occurrence* about = findIf(open, [&](const Occurrence& held) { return held.id == ask.event; });
    if (!about)
        return refusal("Event " + std::to_string(ask.event) + " is not on the list of untaught events.");
    const Listed& listed =
        *findIf(listed_, [&](const Listed& held) { return held.occurrence.id == ask.event; });
    closeQuestion();
    resume(listed.run);
    question_ = Question{*about, rules_, Sketch(listed.world)};
    return {};
}

Result<> Session::perform(const command::Skip& /*skip*/, Report& report) {
    if (!question_)
        return noQuestion();
    const bool aside = question_->aside;
    const Event event = question_->about.event;
    question_.reset();
    undoneGestures_.clear();
    if (aside)
        return {};
    run_.skipped.push_back(rules_.triggerFor(event));
    for (const Thing& newcomer : event.newcomers)
        run_.skipped.push_back(rules_.triggerFor({Cause::Start, newcomer}));
    step(report);
    return {};
}

/// Whatever keys were down at that moment, nobody is holding them now.
void Session::resume(Run run) {
    run_ = std::move(run);
    keys_.clear();
    for (const Key key : run_.world.keys.oldestFirst())
        keys_.push_back({key, false});
    for (const KeyChange change : run_.interrupted.value_or(std::vector<KeyChange>()))
        keys_.push_back({change.key, false});
}

void Session::closeQuestion() {
    // Its number is not given to another event.
    if (question_)
        nextEvent_ = std::max(nextEvent_, question_->about.id + 1);
    question_.reset();
    undoneGestures_.clear();
}

tl::unexpected<Problem> Session::noQuestion() {
    return refusal("No question is open. Play until one comes.");
}

} // namespace understudy
