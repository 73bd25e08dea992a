#include "app/window/playtest/bot_show.h"

#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/playtest/bot_settings.h"
#include "app/window/playtest/verdict_words.h"
#include "app/window/safety/notice_bar.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"

#include <QKeyEvent>

namespace understudy {
namespace {

constexpr std::chrono::milliseconds timeBeforeBotMoves(600);
/// How long a tap or a click stays lit.
constexpr int litTicks = 10;
/// These do not think, so more time would only keep the maker waiting.
constexpr std::array thoughtlessBots{bots::Bot::Random, bots::Bot::Jumper, bots::Bot::Reactive};

Shared<Board> boardWithout(Board board, const std::vector<KindId>& kinds) {
    for (Stack& stack : board.stacks)
        std::erase_if(stack.pieces, [&](Piece piece) { return contains(kinds, piece.kind); });
    return Shared(std::move(board));
}

} // namespace

BotShow::BotShow(StageScene scene, FrameClock& clock)
    : player_(scene.rules, scene.world), ticker_(clock, [this](Duration elapsed) { advance(elapsed); }),
      stage_(new Stage(std::move(scene))), effects_(new StageEffects(*stage_, clock)),
      again_(makeButton(tr("Watch again"), "restart")), stop_(makeButton(tr("Stop watching"), "close")) {
    stage_->setAccessibleName(tr("The bot's stage"));
    stage_->hide();
    layOut();
    connect(again_, &QPushButton::clicked, this, [this] { begin(player_.plan()); });
    connect(stop_, &QPushButton::clicked, this, &BotShow::stop);
    connect(stage_, &Stage::painted, this, &BotShow::paint);
}

void BotShow::layOut() {
    setLook(this, "panel");
    headline_->setMostLines(1);
    detail_->setMostLines(2);
    detail_->setInk(softInk);
    thinking_->setTextVisible(false);
    thinking_->setAccessibleName(tr("Time to think"));
    QVBoxLayout* words = makeColumn(nullptr, {.gap = 2});
    words->addStretch();
    for (QWidget* part : QWidgetList{headline_, detail_, thinking_})
        words->addWidget(part);
    words->addStretch();
    QVBoxLayout* buttons = makeColumn(nullptr, {.gap = 4});
    buttons->addWidget(stop_);
    buttons->addWidget(again_);
    QHBoxLayout* row = makeRow(this, {.gap = 14});
    row->setContentsMargins(14, 2, 14, 2);
    row->addWidget(new IconLabel(colourIcon("understudy"), 60));
    row->addLayout(words, 1);
    row->addWidget(keys_);
    row->addLayout(buttons);
}

void BotShow::replay(const Rulebook& rules, const Shared<Board>& board, const bots::LevelReport& report) {
    job_.abandon();
    billing_ = say(report.verdict == bots::Verdict::Winnable ? tr("This is one way to win.")
                                                             : tr("This is the nearest that it came."));
    setScene(rules, board);
    play(report);
}

void BotShow::tryOut(const Rulebook& rules, const Board& board, bots::Bot bot,
                     const std::vector<KindId>& leftOut) {
    billing_ = say(tr("{0}."), {VerdictWords::titleOf(bot).toStdString()});
    for (const KindId kind : leftOut)
        billing_ = say(tr("{0} No {1}."), {billing_, mention(rules.game(), kind)});
    setScene(rules, boardWithout(board, leftOut));
    thinking_->setValue(0);
    setState(State::Thinking);

    bots::PlaytestOptions options = BotSettings::saved().forVerdict();
    options.bot = bot;
    options.seconds = contains(thoughtlessBots, bot) ? 1 : options.seconds;
    job_.start([this, options, rules, start = start_](BackgroundJob::Link& link) {
        const auto working = [this, &link](std::size_t /*level*/, double share) {
            link.post([this, share] { thinking_->setValue(qRound(share * thinking_->maximum())); });
        };
        bots::Playtester playtester(options, {working});
        link.post([this, report = playtester.attempt({rules, start}, link.stop())] { play(report); });
    });
}

void BotShow::stop() {
    if (state_ == State::Off)
        return;
    job_.abandon();
    effects_->clear();
    setState(State::Off);
}

void BotShow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        stop();
    else
        QFrame::keyPressEvent(event);
}

void BotShow::setScene(const Rulebook& rules, const Shared<Board>& board) {
    start_ = beginLevel(board, rules.game(), bots::proofSeed, {});
    player_ = PlanPlayer(rules, start_);
    keys_->setPlan({});
    effects_->clear();
}

void BotShow::play(const bots::LevelReport& report) {
    reason_ = report.reason;
    bots::Plan plan = report.plan;
    // A play that fails may end just short of the fall that it leads to.
    if (report.verdict != bots::Verdict::Winnable && !plan.empty())
        plan.push_back({.ticks = ticksPerSecond});
    begin(std::move(plan));
}

void BotShow::begin(bots::Plan plan) {
    keys_->setPlan(plan);
    player_ = PlanPlayer(player_.rules(), start_, std::move(plan));
    pacer_ = {};
    camera_ = {};
    timeToLook_ = timeBeforeBotMoves;
    effects_->clear();
    setState(player_.isOver() ? State::Over : State::Playing);
}

void BotShow::advance(Duration elapsed) {
    if (timeToLook_ > Duration()) {
        timeToLook_ -= elapsed;
        return;
    }
    std::vector<Feedback> feedback;
    for (int due = pacer_.advance(elapsed); due > 0 && !player_.isOver(); --due)
        if (Feedback more = player_.step(); !more.isEmpty())
            feedback.push_back(std::move(more));
    effects_->show(feedback, player_.rules().game());
    if (player_.isOver())
        setState(State::Over);
    else
        showScene();
}

void BotShow::setState(State state) {
    const bool wasOn = std::exchange(state_, state) != State::Off;
    const bool isOn = state != State::Off;
    ticker_.setRunning(state == State::Playing);
    effects_->setPlaying(state == State::Playing);
    if (isOn) {
        const bool hasPlan = !player_.plan().empty();
        headline_->setSentence(headline(), player_.rules().game());
        detail_->setSentence(state == State::Over && !hasPlan ? reason_ : billing_, player_.rules().game());
        thinking_->setVisible(state == State::Thinking);
        again_->setEnabled(hasPlan);
        showScene();
    }
    if (isOn != wasOn)
        Q_EMIT toggled(isOn);
    if (isOn && state != State::Over)
        stop_->setFocus();
    if (isOn)
        alertScreenReader(*headline_);
}

Sentence BotShow::headline() const {
    if (state_ != State::Over)
        return say(state_ == State::Thinking ? tr("The bot is thinking…") : tr("A bot is playing"));
    if (player_.world().standing == Standing::Playing)
        return say(tr("The bot gave up"));
    return say(player_.world().standing == Standing::Won ? tr("The bot won!") : tr("The bot lost"));
}

void BotShow::showScene() {
    const bool isMoving = state_ == State::Playing;
    const std::optional<double> glide = isMoving ? std::optional(pacer_.glide()) : std::nullopt;
    Frame frame = frameOf(player_.world(), player_.rules(), glide);
    frame.shot = camera_.follow(player_.world(), player_.rules(), glide);
    stage_->setScene({player_.world(), player_.rules(), std::move(frame)});
    const bots::Act& act = player_.act();
    const bots::KeySet tapped = player_.ticksSinceAct() <= litTicks ? act.tapped : bots::KeySet();
    keys_->setDown(isMoving ? act.held.with(tapped) : bots::KeySet());
}

void BotShow::paint(Canvas& canvas) const {
    if (const std::optional<Cell> click = player_.act().click; click && player_.ticksSinceAct() <= litTicks)
        canvas.glow(Area{*click, {}}, hue::spotlight);
    if (const std::optional<Point> pointer = player_.world().pointer)
        canvas.pointer(spotOf(*pointer), hue::ghost);
    canvas.border(tr("Bot"), hue::ghost);
}

} // namespace understudy
