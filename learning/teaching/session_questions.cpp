// Opening questions on request, and closing them unanswered.
#include "core/model/lists.h"
#include "learning/rules/review.h"
#include "learning/teaching/advice/imagining.h"
#include "learning/teaching/session.h"

namespace understudy {
namespace {

/// Nothing can be tried on a world whose level has ended.
World stillPlaying(World world) {
    world.standing = Standing::Playing;
    world.winner = {};
    return world;
}

} // namespace

Result<> Session::perform(const command::Ask& ask, Report& /*report*/) {
    const std::vector<Occurrence> all = untaught();
    const Occurrence* about = findIf(all, [&](const Occurrence& held) { return held.id == ask.event; });
    if (!about)
        return refusal("Event " + std::to_string(ask.event) + " is not on the list of untaught events.");
    const Listed& listed =
        *findIf(listed_, [&](const Listed& held) { return held.occurrence.id == ask.event; });
    closeQuestion();
    run_ = listed.run;
    open(*about, listed.world);
    return {};
}

Result<> Session::perform(const command::Teach& /*teach*/, Report& /*report*/) {
    closeQuestion();
    Timeline past = timeline();
    past.cutAfter(tick());
    open({nextEvent_++, tick() + 1, {Cause::Unasked}}, stillPlaying(run_.world)).past =
        Shared(std::move(past));
    return {};
}

Result<> Session::perform(const command::Imagine& imagine, Report& /*report*/) {
    return imagined(imagine.trigger, stillPlaying(run_.world), rules_).map([&](Imagined moment) {
        const Rule* rule = rules_.match(moment.event).rule;
        openAside(std::move(moment.event), std::move(moment.world)).about.rule =
            rule ? rule->id : RuleId::None;
    });
}

Result<> Session::perform(const command::ShowAgain& again, Report& /*report*/) {
    return exampleOf(again.rule, again.example).map([&](const Demonstration* shown) {
        Question& question = openAside(eventBehind(*game().rule(again.rule), *shown), shown->world);
        question.about.rule = question.replaces = again.rule;
        question.replacedExample = shown->id;
    });
}

Result<> Session::perform(const command::Skip& /*skip*/, Report& report) {
    if (!question_)
        return noQuestion();
    const Question skipped = *std::exchange(question_, std::nullopt);
    undoneGestures_.clear();
    if (skipped.rewoundFrom)
        goTo(*skipped.rewoundFrom);
    if (!skipped.holdsUpPlay())
        return {};
    run_.skipped.push_back(rules_.triggerFor(skipped.about.event));
    for (const Thing& newcomer : skipped.about.event.newcomers)
        run_.skipped.push_back(rules_.triggerFor({Cause::Start, newcomer}));
    step(report);
    return {};
}

Question& Session::open(Occurrence about, World world) {
    return question_.emplace(Question{.about = std::move(about),
                                      .rules = rules_,
                                      .sketch = Sketch(std::move(world)),
                                      .watched = watchedSoFar()});
}

/// A question that play was waiting on comes back by itself, when its tick is run again.
Question& Session::openAside(Event event, World world) {
    closeQuestion();
    const Occurrence about{nextEvent_++, world.tick + 1, std::move(event)};
    Question& question = open(about, std::move(world));
    question.aside = true;
    return question;
}

void Session::closeQuestion() {
    // Its number is not given to another event.
    if (question_)
        nextEvent_ = std::max(nextEvent_, question_->about.id + 1);
    question_.reset();
    undoneGestures_.clear();
}

/// After the rules have changed under it, an open question keeps its gestures and the counters that they
/// named.
void Session::refreshQuestion() {
    if (!question_)
        return;
    Game draft = game();
    draft.counters = question_->rules.game().counters;
    question_->rules = Rulebook(std::move(draft));
    question_->watched.keepRulesOf(game());
    if (!game().rule(question_->about.rule))
        question_->about.rule = RuleId::None;
    const Rule* replaced = game().rule(question_->replaces);
    if (replaced == nullptr || !contains(replaced->examples, question_->replacedExample)) {
        question_->replaces = RuleId::None;
        question_->replacedExample = DemonstrationId::None;
    }
}

tl::unexpected<Problem> Session::noQuestion() {
    return refusal("No question is open. Play until one comes.");
}

} // namespace understudy
