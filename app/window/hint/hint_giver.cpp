#include "app/window/hint/hint_giver.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/playtest/bot_settings.h"
#include "core/model/fixed.h"
#include "core/player/pointing.h"

namespace understudy {
namespace {

constexpr int hintLingerTicks = 5 * ticksPerSecond;

void paintHintStep(Canvas& canvas, const HintStep& step, bool isFirst) {
    canvas.arrow(step.path, step.size, hue::ghost, isFirst ? Qt::SolidLine : Qt::DotLine);
    if (step.act.stroke)
        canvas.line(spotsAlong(*step.act.stroke), faded(hue::ghost, 0.7F));
    if (step.act.click && isFirst)
        canvas.glow(Area{*step.act.click, {}}, hue::ghost);
    if (step.act.pointer && isFirst)
        canvas.pointer(spotOf(*step.act.pointer), hue::ghost);
}

/// Only the first click or place for the mouse is marked, so a later one cannot be told of.
void dropUnmarkedSteps(std::vector<HintStep>& steps) {
    const auto needsMark = [](const HintStep& step) { return step.act.click || step.act.pointer; };
    if (!steps.empty())
        steps.erase(std::find_if(steps.begin() + 1, steps.end(), needsMark), steps.end());
}

} // namespace

HintGiver::HintGiver(Stage& stage) : QObject(&stage), stage_(stage), card_(new HintCard(stage)) {
    connect(card_, &HintCard::dismissed, this, &HintGiver::dismiss);
    connect(card_, &HintCard::restartWanted, this, [this] {
        dismiss();
        Q_EMIT restartWanted();
    });
    connect(&stage, &Stage::viewChanged, this, &HintGiver::followScene);
    connect(&stage, &Stage::painted, this, &HintGiver::paint);
}

void HintGiver::give() {
    asked_ = {stage_.scene().rules, stage_.scene().world};
    if (way_ && (!way_->from.rules.isSameAs(asked_->rules) ||
                 way_->from.world.origin->board.get() != asked_->world.origin->board.get()))
        way_.reset();
    steps_.clear();
    isThinking_ = true;
    job_.start(searchWork());
    present({.headline = tr("Let me think…"), .isThinking = true});
}

std::function<void(BackgroundJob::Link&)> HintGiver::searchWork() {
    // It uses `this` only in what it posts.
    return [this, options = BotSettings::saved().forVerdict(), now = *asked_,
            way = way_](BackgroundJob::Link& link) {
        const auto working = [this, &link](std::size_t /*level*/, double share) {
            link.post([this, share] { card_->setProgress(share); });
        };
        const bots::Challenge challenge(now.rules, now.world);
        bots::Playtester playtester(options, {working});
        const std::optional<bots::Plan> rest =
            way ? restOf(way->plan, way->from.world, challenge) : std::nullopt;
        const bots::LevelReport report =
            rest ? bots::LevelReport{.verdict = bots::Verdict::Winnable, .plan = *rest}
                 : playtester.attempt(challenge, link.stop());
        std::vector<HintStep> steps;
        if (report.verdict == bots::Verdict::Winnable)
            steps = firstStepsOf(report.plan, challenge);
        link.post([this, report, steps] { take(report, steps); });
    };
}

void HintGiver::take(const bots::LevelReport& report, std::vector<HintStep> steps) {
    isThinking_ = false;
    steps_ = std::move(steps);
    dropUnmarkedSteps(steps_);
    if (report.verdict == bots::Verdict::Winnable)
        way_ = {*asked_, report.plan};
    present(wordsFor(report));
}

HintCard::Words HintGiver::wordsFor(const bots::LevelReport& report) const {
    const bool hasBegun = asked_->world.tick > 0;
    if (report.verdict == bots::Verdict::Unknown)
        return {.headline = tr("I could not find a way to win from here."),
                .detail = tr("There may still be one."),
                .offersRestart = hasBegun};
    if (report.verdict == bots::Verdict::Impossible)
        return {.headline = hasBegun ? tr("It can't be won from here.") : tr("This level can't be won."),
                .detail = textOf(report.reason),
                .offersRestart = hasBegun};
    if (steps_.empty())
        return {tr("Just play on. You are about to win!")};
    QStringList later;
    for (const HintStep& step : std::span(steps_).subspan(1))
        later << tr("%1.").arg(step.words);
    return {steps_.front().words, later.isEmpty() ? QString() : tr("After that: %1").arg(later.join(' '))};
}

void HintGiver::present(const HintCard::Words& words) {
    // The card keeps clear of where the player is to look.
    std::optional<Spot> subject;
    if (!steps_.empty() && steps_.front().act.click)
        subject = Spot::of(*steps_.front().act.click);
    else if (const std::optional<Thing> player = bots::Repertoire(asked_->rules).playerIn(asked_->world))
        subject = spotOf(player->centre());
    const bool isLow = subject && stage_.view().pointOf(*subject).y() > stage_.height() / 2.0;
    const bool wasShowing = isShowing();
    card_->present(words, isLow ? Qt::TopEdge : Qt::BottomEdge);
    stage_.update();
    if (!wasShowing)
        Q_EMIT toggled(true);
}

void HintGiver::dismiss() {
    if (!std::exchange(asked_, std::nullopt))
        return;
    job_.abandon();
    steps_.clear();
    if (card_->isAncestorOf(stage_.window()->focusWidget()))
        stage_.setFocus();
    card_->hide();
    stage_.update();
    Q_EMIT toggled(false);
}

void HintGiver::followScene() {
    if (!asked_)
        return;
    const StageScene& scene = stage_.scene();
    const std::int64_t played = scene.world.tick - asked_->world.tick;
    if (!scene.rules.isSameAs(asked_->rules) || scene.world.origin.get() != asked_->world.origin.get() ||
        scene.world.standing != Standing::Playing || played < 0 ||
        played > (isThinking_ ? 0 : hintLingerTicks))
        dismiss();
}

void HintGiver::paint(Canvas& canvas) const {
    for (std::size_t step = steps_.size(); step > 0; --step)
        paintHintStep(canvas, steps_[step - 1], step == 1);
}

} // namespace understudy
