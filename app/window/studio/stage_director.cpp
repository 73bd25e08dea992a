#include "app/window/studio/stage_director.h"

#include "app/window/answer/question_marks.h"
#include "app/window/look/words.h"

namespace understudy {

StageDirector::StageDirector(Bench bench, Playback& playback, const Toolbox& toolbox)
    : bench_(bench), playback_(playback), toolbox_(toolbox), banner_(new Banner(&bench.stage)) {
    connect(&playback, &Playback::moved, this, &StageDirector::showScene);
    connect(&bench.draft, &Draft::shownChanged, this, &StageDirector::showScene);
    connect(&bench.stage, &Stage::painted, this, &StageDirector::paint);
    connect(banner_, &Banner::accepted, &playback, &Playback::play);
    showScene();
}

void StageDirector::outline(std::vector<KindId> kinds) {
    pointedOut_ = std::move(kinds);
    showScene();
}

std::vector<KindId> StageDirector::outlined() const {
    if (!pointedOut_.empty())
        return pointedOut_;
    const Result<Preview>* outcome = bench_.draft.outcomeOf(bench_.draft.shown().value_or(Finish::Once));
    const Question* question = bench_.document.question();
    // The first question is about every kind there is, and to outline them all would say nothing.
    const bool coversAll = question != nullptr && question->about.event.newcomers.size() > 1;
    return outcome && *outcome && !coversAll ? (*outcome)->covered : std::vector<KindId>{};
}

void StageDirector::showScene() {
    const Session& session = bench_.document.session();
    bench_.stage.setScene({
        .world = session.world(),
        .rules = session.shownRules(),
        .frame = frameOf(session.world(), session.shownRules(), playback_.glide()),
        .showHidden = session.isAsking() || bench_.document.hasQuestion() || !pointedOut_.empty(),
        .outlined = outlined(),
    });
    showBanner();
}

void StageDirector::showBanner() {
    const Game& game = bench_.document.game();
    const Playback::State state = playback_.state();
    if (state == Playback::State::Ended)
        banner_->announce(bench_.stage.scene().frame.verdict, game,
                          playback_.hasNextLevel() ? Banner::Next::NextLevel : Banner::Next::PlayAgain);
    else if (state == Playback::State::Paused && bench_.document.session().tick() == 0)
        banner_->announce(say(tr("Ready?")), game, Banner::Next::Play);
    else
        banner_->hide();
}

void StageDirector::paint(Canvas& canvas) const {
    if (const Question* question = bench_.document.question()) {
        paintQuestion(canvas, *question, bench_.draft);
        toolbox_.paint(canvas);
    } else if (playback_.state() == Playback::State::GettingReady) {
        canvas.countdown(tr("Get ready…"), playback_.readyLeft());
    }
}

} // namespace understudy
