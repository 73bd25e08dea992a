// The one undo history.
#include "core/model/lists.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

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

} // namespace

void Session::commit(Snapshot before, Taught taught, Report& report) {
    history_.past.push_back(std::move(before));
    history_.future.clear();
    rules_ = Rulebook(std::move(taught.game));
    revision_ = ++lastRevision_;
    watched_.keepRulesOf(game());

    // One answer about the start teaches every kind, and most of them to do nothing.
    latestRule_ = taught.rules.empty() ? RuleId::None : taught.rules.back();
    for (const RuleId id : taught.rules)
        if (const Rule* rule = game().rule(id); rule != nullptr && acts(*rule))
            latestRule_ = id;
    report.learned = std::move(taught.rules);
    report.news = std::move(taught.news);
}

RuleId Session::latestRule() const {
    if (game().rule(latestRule_))
        return latestRule_;
    return game().rules.empty() ? RuleId::None : game().rules.back().id;
}

Snapshot Session::snapshot(bool withPlay) const {
    Snapshot now{rules_, revision_, latestRule_, watched_};
    if (withPlay) {
        now.run = run_;
        now.question = question_;
    }
    return now;
}

void Session::travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    Snapshot target = std::move(from.back());
    from.pop_back();
    to.push_back(snapshot(target.run.has_value()));
    to.back().begins = target.begins;
    if (target.begins || target.rules.game().kinds.size() != game().kinds.size())
        listed_.clear();
    rules_ = target.rules;
    revision_ = target.revision;
    latestRule_ = target.latestRule;
    watched_ = std::move(target.watched);
    // Worlds on the list may hold a counter that is now unnamed, and whose number the next one will take.
    std::erase_if(
        listed_, [&](const Listed& listed) { return listed.world.counters.size() > game().counters.size(); });
    if (!target.run) {
        if (!question_ || question_->aside)
            dropFuture();
        refreshQuestion();
        return;
    }
    closeQuestion();
    run_ = std::move(*target.run);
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
