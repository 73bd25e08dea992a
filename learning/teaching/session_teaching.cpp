// Changing the game: gestures, answers, the cards' edits, undo and redo.
#include "core/engine/scene.h"
#include "core/format/field.h"
#include "core/model/limits.h"
#include "core/model/lists.h"
#include "learning/rules/readings.h"
#include "learning/teaching/advice.h"
#include "learning/teaching/answering.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

tl::unexpected<Problem> noSuchRule(RuleId rule) {
    return refusal("There is no rule " + std::to_string(numberOf(rule)) + ".");
}

/// The game with the counter in it, beginning at the value given.
Result<Rulebook> withCounter(const Rulebook& rules, const command::Count& count) {
    Game game = rules.game();
    if (const std::optional<CounterId> known = game.counterNamed(count.counter)) {
        int& start = game.counters[numberOf(*known)].start;
        start = count.start.value_or(start);
        return Rulebook(std::move(game));
    }
    if (const std::string fault = faultInName(count.counter); !fault.empty())
        return refusal("That cannot name a counter: " + fault + ".");
    if (game.counters.size() >= limits::counters)
        return refusal("The game has too many counters; the limit is " + std::to_string(limits::counters) +
                       ".");
    game.counters.push_back({count.counter, count.start.value_or(0)});
    return Rulebook(std::move(game));
}

/// Forgets what gestures that have been taken back did to the table of counters.
Rulebook withoutSpareCounters(const Rulebook& draft, const Game& committed,
                              std::span<const Gesture> gestures) {
    Game game = committed;
    for (const Gesture& gesture : gestures)
        if (const auto* count = std::get_if<gesture::Count>(&gesture)) {
            // Counters are named in order, so one that is missing is always the next.
            game.counters.resize(std::max(game.counters.size(), numberOf(count->counter) + 1));
            game.counters[numberOf(count->counter)] = draft.game().counter(count->counter);
        }
    return Rulebook(std::move(game));
}

/// A counter whose start has been changed begins again from it.
void restartChangedCounters(World& world, const Game& before, const Game& after) {
    for (std::size_t counter = 0; counter < std::min(world.counters.size(), before.counters.size());
         ++counter)
        if (before.counters[counter].start != after.counters[counter].start)
            world.counters[counter] = after.counters[counter].start;
}

} // namespace

Result<> Session::perform(const Gesture& gesture, Report& report) {
    if (!question_)
        return noQuestion();
    return draw(*question_, gesture, report);
}

Result<> Session::perform(const command::Count& count, Report& report) {
    if (!question_)
        return noQuestion();
    Question next = *question_;
    return withCounter(next.rules, count).and_then([&](const Rulebook& rules) {
        next.rules = rules;
        const CounterId counter = rules.game().counterNamed(count.counter).value_or(CounterId::Score);
        return draw(std::move(next), gesture::Count{counter, count.mode, count.amount, count.object}, report);
    });
}

Result<> Session::draw(Question next, const Gesture& gesture, Report& report) {
    return next.sketch.add(gesture, next.rules).map([&](ObjectId object) {
        report.object = object;
        question_ = std::move(next);
        undoneGestures_.clear();
    });
}

Result<> Session::perform(const command::Done& done, Report& report) {
    if (!question_)
        return noQuestion();
    return answer(*question_, {question_->sketch.gestures(), done.repeat, done.widen}, report);
}

Result<> Session::perform(const command::AcceptGuess& /*accept*/, Report& report) {
    if (!question_)
        return noQuestion();
    Question bare = *question_;
    bare.rules = rules_;
    const std::optional<Answer> guessed = guess(bare);
    if (!guessed)
        return refusal("There is no guess for this question.");
    return answer(std::move(bare), *guessed, report);
}

Result<> Session::answer(Question question, const Answer& given, Report& report) {
    return taughtBy(question, given).map([&](Taught taught) {
        Snapshot before = snapshot(true);
        // Undo reopens the question clean, ready to be answered afresh.
        before.question = Question{question.about, rules_, Sketch(question.sketch.asked()), question.replaces,
                                   question.aside};
        restartChangedCounters(run_.world, game(), taught.game);
        commit(std::move(before), std::move(taught.game));
        report.learned = std::move(taught.rules);
        question_.reset();
        undoneGestures_.clear();
        if (!question.aside)
            step(report);
        else if (question.about.event.cause == Cause::Start)
            perform(command::Start{.ask = asking_}, report);
    });
}

Result<> Session::perform(const command::Imagine& imagine, Report& /*report*/) {
    World world = run_.world;
    world.standing = Standing::Playing;
    world.winner = {};
    Scene scene(world, rules_);
    Event event;
    if (const auto* counter = std::get_if<CounterId>(&imagine.what)) {
        event = {.cause = Cause::Counter, .counter = *counter};
        scene.setCount(*counter, {}, 0);
    } else {
        const Group group = std::get<Group>(imagine.what);
        const std::vector<Thing> things = scene.all(group);
        if (things.empty())
            return refusal("There is none of those on the board now. Restart the level first.");
        event = {.cause = Cause::Gone, .mover = things.back(), .group = group};
        for (const Thing& thing : things)
            scene.remove(*scene.wake(thing));
    }
    scene.settle();
    const Rule* replaced = game().ruleFor(rules_.triggerFor(event));
    openAside(std::move(event), std::move(world), replaced ? replaced->id : RuleId::None);
    return {};
}

Result<> Session::perform(const command::ShowAgain& again, Report& /*report*/) {
    const Rule* rule = game().rule(again.rule);
    if (!rule)
        return noSuchRule(again.rule);
    const Demonstration* shown =
        rule->examples.empty() ? nullptr : game().demonstration(rule->examples.back());
    if (!shown || shown->event.cause != rule->trigger.cause)
        return refusal("This rule was not learned by showing. Forget it, and the game will ask.");
    openAside(eventBehind(*rule, *shown), shown->world, rule->id);
    return {};
}

/// A question that play was waiting on comes back by itself, when its tick is run again.
void Session::openAside(Event event, World world, RuleId replaces) {
    closeQuestion();
    const Occurrence about{nextEvent_++, world.tick + 1, std::move(event)};
    question_ = Question{about, rules_, Sketch(std::move(world)), replaces, true};
}

Result<> Session::perform(const command::Forget& forget, Report& /*report*/) {
    if (!game().rule(forget.rule))
        return noSuchRule(forget.rule);
    Game next = game();
    forgetRule(next, forget.rule);
    edit(std::move(next));
    return {};
}

Result<> Session::perform(const command::Choose& choose, Report& report) {
    const Rule* rule = game().rule(choose.rule);
    if (!rule)
        return noSuchRule(choose.rule);
    const std::vector<Rule> alternatives = alternativesTo(*rule, rules_);
    if (choose.alternative >= alternatives.size())
        return refusal("That rule has " + std::to_string(alternatives.size()) + " other readings.");
    Game next = game();
    *findIf(next.rules, [&](const Rule& held) { return held.id == choose.rule; }) =
        alternatives[choose.alternative];
    edit(std::move(next));
    report.learned = {choose.rule};
    // A start rule is seen at work only when the level begins.
    if (alternatives[choose.alternative].trigger.cause == Cause::Start && !question_)
        return perform(command::Start{.ask = asking_}, report);
    return {};
}

void Session::edit(Game game) {
    commit(snapshot(false), std::move(game));
    refreshQuestion();
}

void Session::commit(Snapshot before, Game game) {
    history_.past.push_back(std::move(before));
    history_.future.clear();
    rules_ = Rulebook(std::move(game));
    revision_ = ++lastRevision_;
}

/// After the rules have changed under it, an open question keeps its gestures and the counters that they
/// named.
void Session::refreshQuestion() {
    if (!question_)
        return;
    Game draft = game();
    draft.counters = question_->rules.game().counters;
    question_->rules = Rulebook(std::move(draft));
    if (!game().rule(question_->replaces))
        question_->replaces = RuleId::None;
}

Snapshot Session::snapshot(bool withPlay) const {
    return withPlay ? Snapshot{rules_, revision_, run_, question_} : Snapshot{rules_, revision_, {}, {}};
}

void Session::travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    Snapshot target = std::move(from.back());
    from.pop_back();
    to.push_back(snapshot(target.run.has_value()));
    rules_ = target.rules;
    revision_ = target.revision;
    // Worlds on the list may hold a counter that is now unnamed, and whose number the next one will take.
    std::erase_if(
        listed_, [&](const Listed& listed) { return listed.world.counters.size() > game().counters.size(); });
    if (!target.run) {
        refreshQuestion();
        return;
    }
    closeQuestion();
    resume(std::move(*target.run));
    question_ = std::move(target.question);
}

bool Session::canUndo() const {
    return (question_ && !question_->sketch.gestures().empty()) || !history_.past.empty();
}
bool Session::canRedo() const { return !undoneGestures_.empty() || !history_.future.empty(); }

Result<> Session::perform(const command::Undo& /*undo*/, Report& /*report*/) {
    if (!canUndo())
        return refusal("There is nothing to undo.");
    if (!question_ || question_->sketch.gestures().empty()) {
        travel(history_.past, history_.future);
        return {};
    }
    Question earlier = *question_;
    const std::span<const Gesture> all = question_->sketch.gestures();
    const std::span<const Gesture> kept = all.first(all.size() - 1);
    earlier.rules = withoutSpareCounters(earlier.rules, game(), kept);
    return Sketch::of(earlier.sketch.asked(), kept, earlier.rules).map([&](Sketch sketch) {
        earlier.sketch = std::move(sketch);
        undoneGestures_.push_back(*std::exchange(question_, std::move(earlier)));
    });
}

Result<> Session::perform(const command::Redo& /*redo*/, Report& /*report*/) {
    if (!canRedo())
        return refusal("There is nothing to redo.");
    if (undoneGestures_.empty()) {
        travel(history_.future, history_.past);
        return {};
    }
    question_ = std::move(undoneGestures_.back());
    undoneGestures_.pop_back();
    refreshQuestion();
    return {};
}

} // namespace understudy
