#include "app/window/lesson/mime.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Whoever has watched this many gestures of one answer has got the idea.
constexpr std::size_t gesturesShownSlowly = 4;

} // namespace

Mime::Mime(Studio& studio, HandMoves& moves)
    : studio_(studio), controls_(studio.controls()), moves_(moves), gestures_(studio, moves) {}

void Mime::act(const Command& command) {
    moves_.setBrisk(std::holds_alternative<Gesture>(command) &&
                    studio_.document().gestureCount() >= gesturesShownSlowly);
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.rule; })
                giveOnCard(each.rule, command);
            else
                give(each);
        },
        command);
}

void Mime::actImagine(const Trigger& trigger, Lack lack) {
    const std::vector<Prospect> offered = prospects(session().rules(), session().world(), lack);
    const Prospect* wanted =
        findIf(offered, [&](const Prospect& one) { return one.imagine.trigger == trigger; });
    const QPushButton* lacking = controls_.missing->buttonFor(lack);
    if (wanted == nullptr || !lacking->isVisible()) {
        act(command::Imagine{trigger});
        return;
    }
    moves_.tap(lacking);
    moves_.pick(MissingStrip::headingFor(lack), {{textOf(wanted->words)}});
}

void Mime::give(const command::Done& done) {
    if (done.widen) {
        moves_.tap(controls_.answer->widenBox());
        moves_.then([this] { studio_.draft().setWiden(true); });
    }
    if (done.stance != Stance::Here) {
        moves_.tap(controls_.answer->buttonFor(done.stance));
        moves_.then([this, done] { studio_.draft().setStance(done.stance); });
    }
    const bool repeats = done.repeat && studio_.draft().outcomeOf(Finish::KeepGoing) != nullptr;
    finish(repeats ? Finish::KeepGoing : Finish::Once);
}

void Mime::give(command::AcceptGuess /*accept*/) { finish(Finish::Guess); }

void Mime::give(command::Skip /*skip*/) { moves_.tap(controls_.question->skipButton()); }

void Mime::give(const command::Start& start) {
    if (start.ask != session().isAsking())
        give(command::SetAsking{start.ask});
    if (start.level && start.level != session().level() && *start.level < session().game().levels.size())
        moves_.tap(moves_.onLevel(*start.level));
    else
        tapButtonOf(studio_.transport().restartAction());
}

void Mime::give(command::SetAsking /*set*/) { tapButtonOf(studio_.transport().tryAction()); }

void Mime::give(command::Click click) { moves_.tap(moves_.onStage(Spot::of(click.at), {})); }

void Mime::give(command::Seek seek) { moves_.tap(moves_.onTimeline(seek.tick)); }

void Mime::give(command::Rewind rewind) {
    if (const std::optional<Mark> last = session().lastEvent(); last && last->id == rewind.event) {
        tapButtonOf(studio_.transport().wrongAction());
    } else if (const std::optional<Recollection> past = session().timeline().recall(rewind.event)) {
        moves_.tap(moves_.onTimeline(past->tick));
        moves_.pick(tr("What happened here"), {EventMenu::rewindEntry(), EventMenu::whyEntry()});
    }
}

void Mime::give(command::Ask ask) { moves_.tap(controls_.untaught->reveal(ask.event)); }

void Mime::give(command::Teach /*teach*/) { tapButtonOf(studio_.transport().showAction()); }

void Mime::give(const command::Imagine& imagine) {
    const QWidget* button = buttonOf(*studio_.transport().whenAction());
    moves_.tap(button);
    moves_.then([this, button, imagine] {
        controls_.causes->offer(*button, imagine.trigger);
        moves_.comeToFront();
    });
    moves_.tap(controls_.causes->buttonFor(imagine.trigger.cause));
    moves_.glance();
    moves_.glance();
    moves_.tap(controls_.causes->okButton());
}

void Mime::give(command::CopyRules copy) {
    moves_.tap(moves_.onShelf(copy.from));
    moves_.then([this, copy] { studio_.selection().select(copy.from); });
    moves_.tap(controls_.cards->copyButton());
    moves_.pick(tr("What should act like it?"), {{textOf(session().game().kind(copy.to).name)}});
    moves_.then([this] { studio_.selection().select(std::nullopt); });
}

void Mime::give(command::Undo /*undo*/) { tapButtonOf(studio_.transport().editActions().first()); }

void Mime::give(command::Redo /*redo*/) { tapButtonOf(studio_.transport().editActions().last()); }

void Mime::giveOnCard(RuleId rule, const Command& command) {
    const QWidget* control = controls_.cards->revealControl(rule, command);
    moves_.glance();
    moves_.tap(control);
}

void Mime::finish(Finish finish) {
    moves_.then([this, finish] { studio_.draft().consider(finish); });
    moves_.glance();
    moves_.tap(controls_.answer->buttonFor(finish));
}

void Mime::tapButtonOf(const QAction* action) { moves_.tap(buttonOf(*action)); }

} // namespace understudy
