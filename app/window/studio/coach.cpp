#include "app/window/studio/coach.h"

#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/play/key_words.h"
#include "core/actions/wording.h"
#include "core/model/lists.h"

namespace understudy {

Coach::Coach(const Document& document, Playback& playback, const StudioMode& mode)
    : document_(document), playback_(playback), mode_(mode), now_(makeButton(tr("Back to now"), "now")) {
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
    row->addWidget(now_);

    connect(now_, &QPushButton::clicked, &playback,
            [&] { playback.seek(document.session().timeline().end()); });
    connect(&playback, &Playback::stateChanged, this, &Coach::refresh);
    connect(&mode, &StudioMode::changed, this, &Coach::refresh);
    connect(&document, &Document::applied, this, &Coach::follow);
    connect(&document, &Document::refused, this, [this](const QString& message) {
        detail_->setSentence(message.toStdString(), document_.game());
        detail_->setInk(warningInk);
    });
    refresh();
}

void Coach::follow(const Command& command, const Report& report) {
    const bool played = std::holds_alternative<command::Play>(command);
    const bool wasInPast = std::exchange(inPast_, document_.session().isInPast());
    if (played && learned_ == RuleId::None && news_ == Sentence() && wasInPast == inPast_)
        return;
    const auto doesSomething = [this](RuleId id) {
        const Rule* rule = document_.game().rule(id);
        return rule != nullptr && acts(*rule);
    };
    const RuleId* news = findIf(report.learned, doesSomething);
    // "Nothing happens" is news too when it is the whole answer: it may well be a Done pressed too early.
    if (!news && report.learned.size() == 1)
        news = &report.learned.front();
    learned_ = news ? *news : RuleId::None;
    news_ = report.news;
    refresh();
}

void Coach::refresh() {
    if (mode_.isDrawing())
        return;
    const Advice now = advice();
    headline_->setSentence(now.headline, document_.game());
    detail_->setSentence(now.detail, document_.game());
    detail_->setInk(softInk);
    now_->setVisible(inPast_ && !playback_.isLed());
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
    const Sentence gotIt = say(playback_.isMoving() ? tr("Got it!") : tr("Got it! Press Play to see"));
    if (news_ != Sentence())
        return {gotIt, news_};
    if (const Rule* rule = game.rule(learned_))
        return {gotIt, describe(*rule, game)};
    if (inPast_)
        return inThePast();
    if (game.rules.empty() && isBoardEmpty())
        return {say(tr("There is nothing on this board yet")),
                say(tr("Press Draw, and put some things on it."))};
    return playback_.isMoving() ? whilePlaying() : whilePaused();
}

bool Coach::isBoardEmpty() const {
    const Board& board = *document_.game().levels.at(document_.session().level().value_or(0));
    for (Cell cell; cell.y < board.size.height; ++cell.y)
        for (cell.x = 0; cell.x < board.size.width; ++cell.x)
            if (!board.at(cell).pieces.empty())
                return false;
    return true;
}

Coach::Advice Coach::inThePast() const {
    if (playback_.isMoving())
        return {say(tr("This is a replay")), say(tr("Press a game key to take over from here."))};
    return {say(tr("You are looking back")),
            say(tr("Press Play for a replay. Click a mark on the timeline to fix what happened there."))};
}

Coach::Advice Coach::whilePaused() const {
    if (document_.session().tick() > 0)
        return {say(tr("Paused")), say(tr("Press Play or Space to go on. Click a thing to see its rules, or "
                                          "drag the timeline to look back."))};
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
    if (!hasRuleFor({Cause::Press, Cause::Click, Cause::Stroke}) &&
        !document_.session().rules().readsPointer())
        return withNoControls();
    return {say(tr("Keep playing")), say(tr("{0} I'll ask when something new happens."), {keys()})};
}

Coach::Advice Coach::withNoControls() const {
    if (hasRuleFor({Cause::Pattern}))
        return {
            say(tr("Watch it go")),
            say(tr("If it goes wrong, pause and press \"Show something\". To add a key, just press it."))};
    return {say(tr("Try the arrow keys, click something, or draw a line")),
            say(tr("I'll ask you what that does. If something should happen all by itself, press \"Show "
                   "something\"."))};
}

bool Coach::hasRuleFor(std::initializer_list<Cause> causes) const {
    return anyOf(document_.game().rules,
                 [&](const Rule& rule) { return contains(causes, rule.trigger.cause); });
}

Coach::Advice Coach::atTheEnd() const {
    const bool won = document_.session().world().standing == Standing::Won;
    return {
        say(won ? tr("Well played!") : tr("That's the end")),
        say(playback_.hasNextLevel()
                ? tr("Press Space for the next level.")
                : tr("Press Space to play again. If it should not have ended, press \"That was wrong\"."))};
}

Sentence Coach::keys() const { return aboutControls(document_.session().rules()).toStdString(); }

} // namespace understudy
