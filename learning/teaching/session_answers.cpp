// Answering the open question: gestures, and Done.
#include "core/actions/remarks.h"
#include "core/format/field.h"
#include "core/model/limits.h"
#include "learning/teaching/advice/advice.h"
#include "learning/teaching/cards/dubbing.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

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

} // namespace

Result<> Session::perform(const Gesture& gesture, Report& report) {
    if (!question_)
        return noQuestion();
    const std::optional<Remark> remark = remarkOf(gesture);
    if (Result<> checked = remark ? checkRemark(*remark, game()) : Result<>(); !checked)
        return checked;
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
    return answer(*question_, {question_->sketch.gestures(), done.repeat, done.widen, done.stance}, report);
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
        before.question->rules = rules_;
        before.question->sketch = Sketch(question.sketch.asked());

        const std::optional<Input> recorded =
            question.rewoundFrom ? std::optional(timeline().recorded(tick() + 1).input) : std::nullopt;
        dropFuture();
        if (recorded)
            run_.interrupted = recorded;
        restartChangedCounters(run_.world, game(), taught.game);
        const Shared<Cue> cue = taught.cue;
        commit(std::move(before), std::move(taught), report);
        question_.reset();
        undoneGestures_.clear();

        if (question.aside) {
            if (question.about.event.cause == Cause::Start)
                beginAgain();
        } else if (run_.world.standing == Standing::Playing) {
            if (cue)
                nextInput().cue = cue;
            if (rules_.hasBodies())
                nextInput().wholeJumps = true;
            step(report);
        }
    });
}

} // namespace understudy
