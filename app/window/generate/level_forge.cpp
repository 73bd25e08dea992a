#include "app/window/generate/level_forge.h"

#include "app/files/model_file.h"
#include "app/window/generate/forge_errand.h"
#include "app/window/look/words.h"
#include "app/window/luck.h"

#include <QFile>

namespace understudy {

LevelForge::LevelForge(Document& document, Offers& offers) : document_(document), offers_(offers) {
    connect(&document, &Document::kept, this, &LevelForge::followFile);
    followFile();
}

void LevelForge::followFile() {
    const QString path = document_.path().isEmpty() ? QString() : modelPathOf(document_.path());
    if (std::exchange(modelPath_, path) == path || !model_ || path.isEmpty())
        return;
    if (const Result<> saved = saveModel(*model_, path); !saved)
        fail(textOf(saved.error()));
}

bool LevelForge::hasModel() const { return model_ || (!isModelRefused_ && QFile::exists(modelPath_)); }

void LevelForge::report(Work work, const QString& status, double progress) {
    work_ = work;
    status_ = status;
    progress_ = progress;
    Q_EMIT changed();
}

void LevelForge::fail(const QString& why) {
    hasFailed_ = true;
    report(Work::None, why);
}

void LevelForge::begin(Work work, const std::optional<levels::Base>& base,
                       std::function<void(const Errand&)> deed) {
    hasFailed_ = isModelRefused_ = false;
    report(work, tr("The bots are trying your own levels…"));
    job_.start([this, base, deed = std::move(deed), rules = document_.session().rules(), path = modelPath_,
                model = model_](BackgroundJob::Link& link) {
        const auto study = levels::Study::of(rules, base, link.stop());
        if (!study) {
            link.post([this, why = study.error()] { fail(textOf(why)); });
            return;
        }
        deed({this, link, **study, path, model});
    });
}

void LevelForge::refuseModel(const Problem& why) {
    isModelRefused_ = true;
    fail(tr("%1. Press Start afresh to train a new one.").arg(textOf(why)));
}

void LevelForge::make(levels::Order order, bool usesNetwork) {
    order.seed = windowLuck().generate64();
    order.avoided = offers_.boards();
    begin(Work::Making, order.wish.base,
          [order, usesNetwork](const Errand& errand) { errand.make(order, usesNetwork); });
}

void LevelForge::showMaking(const levels::Tally& tally, std::size_t count) {
    report(Work::Making, tr("Making and playing levels: %L1 of %L2 so far…").arg(tally.delivered).arg(count),
           static_cast<double>(tally.delivered) / static_cast<double>(count));
}

void LevelForge::endMaking(const levels::Tally& tally, std::size_t count, bool isStopped) {
    const QString made = tr("Made %L1 of %L2.").arg(tally.delivered).arg(count);
    if (tally.delivered == count || isStopped)
        report(Work::None, tally.delivered > 0 ? tr("%1 A bot has won each of them.").arg(made) : made);
    else
        fail(tr("%1 %2").arg(made, textOf(levels::adviceOn(tally))));
}

void LevelForge::train(int rounds, bool afresh) {
    std::ranges::move(offers_.takeRejected(), std::back_inserter(spurned_));
    const levels::Course course{.rounds = rounds, .seed = windowLuck().generate(), .rejected = spurned_};
    begin(Work::Training, {}, [course, afresh](const Errand& errand) { errand.train(course, afresh); });
}

void LevelForge::endTraining(const Shared<levels::Model>& model, int rounds, const Result<QString>& savedTo) {
    model_ = model;
    spurned_.clear();
    if (!savedTo) {
        fail(textOf(savedTo.error()));
        return;
    }
    report(Work::None, model->rounds < rounds
                           ? tr("Stopped after %L1 rounds. Train goes on from there.").arg(model->rounds)
                           : tr("The network has had %L1 rounds, and is ready.").arg(model->rounds));
    // The game may have been given a file meanwhile.
    modelPath_ = *savedTo;
    followFile();
}

void LevelForge::showTraining(const levels::Bulletin& bulletin, int rounds) {
    if (bulletin.toBreed > 0) {
        report(Work::Training,
               tr("Evolving more levels for it to learn from: %L1 of %L2…")
                   .arg(bulletin.bred)
                   .arg(bulletin.toBreed),
               static_cast<double>(bulletin.bred) / static_cast<double>(bulletin.toBreed));
        return;
    }
    report(Work::Training, tr("Round %L1 of %L2…").arg(bulletin.rounds).arg(rounds),
           static_cast<double>(bulletin.rounds) / rounds);
    Q_EMIT told(bulletin);
}

} // namespace understudy
