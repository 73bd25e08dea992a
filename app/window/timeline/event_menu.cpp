#include "app/window/timeline/event_menu.h"

#include "core/actions/wording.h"
#include "learning/teaching/cards/why.h"

#include <algorithm>

namespace understudy {
namespace {

/// Each has to be played again to be put into words.
constexpr std::size_t mostEventsOffered = 8;

} // namespace

EventMenu::EventMenu(Document& document, Playback& playback, QWidget& anchor)
    : document_(document), playback_(playback), anchor_(anchor) {}

Choices::Entry EventMenu::rewindEntry() {
    return {tr("Show what should happen"), "show", tr("Go back there, and teach me")};
}

Choices::Entry EventMenu::whyEntry() { return {tr("Why?"), "why", tr("See the rule behind it")}; }

void EventMenu::open(const std::vector<Mark>& marks, double x) {
    marks_ = marks;
    marks_.resize(std::min(marks.size(), mostEventsOffered));
    x_ = x;
    offer(marks_.at(0).id);
}

void EventMenu::offer(EventId event) {
    const std::optional<Recollection> past = document_.session().timeline().recall(event);
    if (!past)
        return;
    playback_.seek(past->tick);
    auto* choices = new Choices(tr("What happened here"), &anchor_);
    choices->addWords(describe(past->event, past->rules.game()), past->rules.game());
    addRewind(*choices, event);
    choices->add(whyEntry(), this, [this, past, event] { sayWhy(*past, event); });
    if (marks_.size() > 1)
        choices->add({tr("Not this one?"), "more", tr("More happened just then")}, this,
                     [this, event] { offerOthers(event); });
    popUp(*choices);
}

void EventMenu::offerOthers(EventId event) {
    auto* choices = new Choices(tr("What else happened here"), &anchor_);
    for (const Mark& mark : marks_) {
        if (mark.id == event)
            continue;
        if (const std::optional<Recollection> past = document_.session().timeline().recall(mark.id))
            choices->add(describe(past->event, past->rules.game()), past->rules.game(), this,
                         [this, mark] { offer(mark.id); });
    }
    popUp(*choices);
}

void EventMenu::sayWhy(const Recollection& past, EventId event) {
    const Explanation why = explain(past);
    const Game& game = past.rules.game();
    auto* choices = new Choices(tr("Why?"), &anchor_);
    choices->addWords(why.event, game);
    choices->addHeading(tr("The rule"));
    choices->addWords(why.ruleWords, game);
    if (!why.conditions.empty())
        choices->addHeading(tr("What I checked"));
    for (const Sentence& condition : why.conditions)
        choices->addWords(condition, game);
    if (why.example != DemonstrationId::None) {
        choices->addHeading(tr("Where I learned it"));
        choices->addWords(why.exampleWords, game);
    }
    addRewind(*choices, event);
    popUp(*choices);
    Q_EMIT ruleNamed(why.rule);
}

void EventMenu::addRewind(Choices& choices, EventId event) {
    choices.add(rewindEntry(), this, [this, event] { document_.send(command::Rewind{event}); });
}

void EventMenu::popUp(Choices& choices) const {
    choices.openBeside({qRound(x_) - 24, 0, 1, anchor_.height()});
}

} // namespace understudy
