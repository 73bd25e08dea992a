#include "app/window/studio/stage_director.h"

#include "app/window/answer/question_marks.h"
#include "app/window/look/choices.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"

#include <QLocale>
#include <QMap>

#include <ranges>

namespace understudy {
namespace {

/// What is off the grid may be thin, and need not be hit exactly.
std::vector<Thing> thingsClicked(const Stage& stage, QPointF point) {
    constexpr double nearPixels = 6;
    const std::optional<Cell> cell = stage.cellAt(point);
    if (!cell)
        return {};
    const Viewport view = stage.view();
    const Rulebook& rules = stage.scene().rules;
    std::vector<Thing> things =
        thingsUnder(view.spotOf(point), stage.scene().world, rules, nearPixels / view.cell());
    std::erase_if(things, [&](const Thing& thing) {
        return !isOffGrid(thing, rules) && !thing.area().contains({*cell, {}});
    });
    return things;
}

} // namespace

StageDirector::StageDirector(Bench bench, Playback& playback, const StudioMode& mode, const Toolbox& toolbox,
                             Selection& selection)
    : bench_(bench), playback_(playback), mode_(mode), toolbox_(toolbox), selection_(selection),
      banner_(new Banner(&bench.stage)), mouse_(new PlayerMouse(bench.stage, PlayerMouse::Untaught::Told)) {
    connect(&playback, &Playback::moved, this, &StageDirector::showScene);
    connect(&mode, &StudioMode::changed, this, &StageDirector::showScene);
    connect(&bench.draft, &Draft::shownChanged, this, &StageDirector::showScene);
    connect(&bench.stage, &Stage::painted, this, &StageDirector::paint);
    connect(&selection, &Selection::changed, this, &StageDirector::showScene);
    connect(&bench.stage, &Stage::pressed, this, &StageDirector::press);
    connect(&bench.stage, &Stage::released, this, &StageDirector::release);
    connect(banner_, &Banner::accepted, &playback, &Playback::play);
    addMouse();
    showScene();
}

void StageDirector::addMouse() {
    connect(mouse_, &PlayerMouse::clicked, this, [this](Cell cell) {
        if (playback_.isMoving())
            playback_.takeClick(cell);
    });
    connect(mouse_, &PlayerMouse::drawingChanged, this, [this](bool drawing) {
        selecting_ = false;
        playback_.setDrawing(drawing);
    });
    connect(mouse_, &PlayerMouse::drew, &playback_, &Playback::takeStroke);
    connect(mouse_, &PlayerMouse::pointed, this, &StageDirector::sendPointer);
    connect(&bench_.document, &Document::questionOpened, this, [this] {
        if (!mouse_->isDrawing() || !takesStrokes(bench_.document.session().rules()))
            mouse_->cancel();
    });
}

void StageDirector::sendPointer() {
    if (!bench_.document.session().rules().readsPointer())
        return;
    if (const std::optional<Spot> pointer = mouse_->pointer())
        playback_.takePointer(*pointer);
}

void StageDirector::outline(std::vector<KindId> kinds) {
    pointedOut_ = std::move(kinds);
    showScene();
}

void StageDirector::keepStageClear(bool clear) {
    keepsClear_ = clear;
    if (mode_.isDrawing())
        return;
    showBanner();
    bench_.stage.update();
}

void StageDirector::press(QPointF point) {
    selecting_ = !playback_.isMoving() && !bench_.document.hasQuestion();
    const bool waitsForLine =
        playback_.state() == Playback::State::Paused && takesStrokes(bench_.document.session().rules());
    if (playback_.isMoving() || waitsForLine)
        mouse_->press(point);
}

void StageDirector::release(QPointF point) {
    if (!std::exchange(selecting_, false))
        return;
    const Game& game = bench_.document.game();
    std::vector<KindId> kinds;
    for (const Thing& thing : thingsClicked(bench_.stage, point))
        addOnce(kinds, thing.kind);
    const auto isGround = [&](KindId kind) { return game.kind(kind).isGround(); };
    if (!allOf(kinds, isGround))
        std::erase_if(kinds, isGround);
    if (kinds.size() < 2) {
        selection_.select(kinds.empty() ? std::nullopt : std::optional(kinds.front()));
        return;
    }
    auto* choices = new Choices(tr("Whose rules?"), &bench_.stage);
    for (const KindId kind : kinds | std::views::reverse)
        choices->add(mention(game, kind), game, this, [this, kind] { selection_.select(kind); });
    choices->openBeside({point.toPoint(), QSize(1, 12)});
}

std::vector<KindId> StageDirector::outlined() const {
    if (!pointedOut_.empty())
        return pointedOut_;
    if (const std::optional<KindId> kind = selection_.kind(); kind && !playback_.isMoving())
        return {*kind};
    const Result<Preview>* outcome = bench_.draft.outcomeOf(bench_.draft.shown().value_or(Finish::Once));
    const Question* question = bench_.document.question();
    // The first question is about every kind there is, and to outline them all would say nothing.
    const bool coversAll = question != nullptr && question->about.event.newcomers.size() > 1;
    return outcome && *outcome && !coversAll ? (*outcome)->covered : std::vector<KindId>{};
}

void StageDirector::showScene() {
    if (mode_.isDrawing())
        return;
    const Session& session = bench_.document.session();
    Frame frame = frameOf(session.world(), session.shownRules(), playback_.glide());
    frame.shot = camera_.follow(session.world(), session.shownRules(), playback_.glide());
    bench_.stage.setScene({
        .world = session.world(),
        .rules = session.shownRules(),
        .frame = std::move(frame),
        .showHidden = session.isAsking() || bench_.document.hasQuestion() || !pointedOut_.empty(),
        .outlined = outlined(),
    });
    showBanner();
    if (!bench_.document.hasQuestion())
        showCursor();
    // The board may have moved under a pointer that is still, or begun again.
    sendPointer();
}

void StageDirector::showCursor() {
    const Qt::CursorShape shape =
        takesStrokes(bench_.document.session().rules()) ? Qt::CrossCursor : Qt::ArrowCursor;
    if (bench_.stage.cursor().shape() != shape)
        bench_.stage.setCursor(shape);
}

void StageDirector::showBanner() {
    const Game& game = bench_.document.game();
    const Playback::State state = playback_.state();
    if (state == Playback::State::Ended)
        banner_->announce(bench_.stage.scene().frame.verdict, game,
                          playback_.hasNextLevel() ? Banner::Next::NextLevel : Banner::Next::PlayAgain);
    else if (state == Playback::State::Paused && !keepsClear_ &&
             bench_.document.session().timeline().end() == 0)
        banner_->announce(say(tr("Ready?")), game, Banner::Next::Play);
    else
        banner_->hide();
}

void StageDirector::paintOwnCounters(Canvas& canvas, KindId kind) const {
    const World& world = bench_.document.session().world();
    const Game& game = bench_.document.game();
    QMap<ObjectId, QStringList> counts;
    for (const OwnCounter& own : world.ownCounters)
        counts[own.object] << tr("%1: %2").arg(textOf(game.counter(own.counter).name),
                                               QLocale().toString(own.value));
    if (counts.isEmpty())
        return;
    for (const Thing& thing : world.thingsOf(kind))
        if (counts.contains(thing.id))
            canvas.tag(thing, counts.value(thing.id).join(tr(", ")), hue::covered);
}

void StageDirector::paint(Canvas& canvas) const {
    if (const Question* question = bench_.document.question()) {
        paintQuestion(canvas, *question, bench_.draft);
        if (const Shared<Line>& line = question->about.event.line)
            canvas.line(spotsAlong(*line), hue::spotlight);
        toolbox_.paint(canvas);
        return;
    }
    if (const std::optional<KindId> kind = selection_.kind())
        paintOwnCounters(canvas, *kind);
    if (bench_.document.session().isInPast()) {
        // In the past the game follows this pointer, and not the maker's own.
        if (const std::optional<Point> pointer = bench_.stage.scene().world.pointer)
            canvas.pointer(spotOf(*pointer), hue::past);
        canvas.border(playback_.isMoving() ? tr("Replay") : tr("Looking back"), hue::past);
    } else if (playback_.state() == Playback::State::GettingReady) {
        canvas.countdown(tr("Get ready…"), playback_.readyLeft());
    }
}

} // namespace understudy
