#include "app/window/studio/coach.h"

#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/play/key_words.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"

namespace understudy {

Coach::Coach(const Document& document, const Playback& playback) : document_(document), playback_(playback) {
    setLook(this, "panel");
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 2});
    words->addStretch();
    words->addWidget(headline_);
    words->addWidget(detail_);
    words->addStretch();
    QHBoxLayout* row = makeRow(this, {.gap = 14});
    row->setContentsMargins(14, 2, 14, 2);
    row->addWidget(new IconLabel(colourIcon("understudy"), 60));
    row->addLayout(words, 1);

    connect(&playback, &Playback::stateChanged, this, &Coach::refresh);
    connect(&document, &Document::applied, this, &Coach::follow);
    connect(&document, &Document::refused, this, [this](const QString& message) {
        detail_->setSentence(message.toStdString(), document_.game());
        detail_->setInk(warningInk);
    });
    refresh();
}

void Coach::follow(const Command& command, const Report& report) {
    const bool played = std::holds_alternative<command::Play>(command);
    if (played && learned_ == RuleId::None)
        return;
    const auto doesSomething = [this](RuleId id) {
        const Rule* rule = document_.game().rule(id);
        return rule && anyAction(*rule, [](const Action&) { return true; });
    };
    const RuleId* news = findIf(report.learned, doesSomething);
    // "Nothing happens" is news too when it is the whole answer: it may well be a Done pressed too early.
    if (!news && report.learned.size() == 1)
        news = &report.learned.front();
    learned_ = news ? *news : RuleId::None;
    refresh();
}

void Coach::refresh() {
    const Advice now = advice();
    headline_->setSentence(now.headline, document_.game());
    detail_->setSentence(now.detail, document_.game());
    detail_->setInk(softInk);
}

Coach::Advice Coach::advice() const {
    const Game& game = document_.game();
    if (const Rule* runaway = playback_.runaway())
        return {say(tr("Whoa! Forget that rule, or show it again")), describeRunaway(*runaway, game)};
    if (playback_.isLed())
        return {say(tr("Watch how it is taught")),
                say(tr("You can pause, or take over, whenever you like."))};
    if (playback_.state() == Playback::State::Ended)
        return atTheEnd();
    if (const Rule* rule = game.rule(learned_))
        return {say(playback_.isMoving() ? tr("Got it!") : tr("Got it! Press Play to see")),
                describe(*rule, game)};
    return playback_.isMoving() ? whilePlaying() : whilePaused();
}

Coach::Advice Coach::whilePaused() const {
    if (document_.session().tick() > 0)
        return {say(tr("Paused")), say(tr("Press Play or Space to go on. Step moves on by just one hop."))};
    if (document_.game().rules.empty())
        return {
            say(tr("This game has no rules yet. Press Play!")),
            say(tr(
                "Whenever I don't know what should happen, I'll stop and ask. You show me with the mouse."))};
    return {say(tr("Your turn! Press Play or Space to begin")), keys()};
}

Coach::Advice Coach::whilePlaying() const {
    if (!document_.session().isAsking())
        return {say(tr("Just playing")),
                say(tr("{0} I won't ask questions until you turn off \"Try it\"."), {keys()})};
    if (!anyOf(document_.game().rules, [](const Rule& rule) { return rule.trigger.cause == Cause::Press; }))
        return {say(tr("Try the arrow keys")),
                say(tr("Press any arrow or letter, and I'll ask you what it does."))};
    return {say(tr("Keep playing")), say(tr("{0} I'll ask when something new happens."), {keys()})};
}

Coach::Advice Coach::atTheEnd() const {
    const bool won = document_.session().world().standing == Standing::Won;
    return {say(won ? tr("Well played!") : tr("That's the end")),
            say(playback_.hasNextLevel() ? tr("Press Space for the next level.")
                                         : tr("Press Space to play again, or change a rule on its card."))};
}

Sentence Coach::keys() const { return aboutKeys(document_.session().rules()).toStdString(); }

} // namespace understudy
