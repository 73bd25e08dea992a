#include "app/window/generate/level_forge.h"

#include "app/files/model_file.h"
#include "app/window/look/words.h"
#include "learning/levels/gan/channels.h"

#include <QRandomGenerator>

namespace understudy {

/// What the work has, on its own thread. It may touch the forge only in what it posts.
struct LevelForge::Errand {
    Result<std::optional<levels::Model>> loadedModel() const {
        if (!modelPath.isEmpty())
            return loadModel(modelPath, study);
        if (!unsaved)
            return std::nullopt;
        return levels::checkModel(*unsaved, study.habits()).map([&] { return std::optional(*unsaved); });
    }

    BotJob::Link& link;
    const levels::Study& study;
    QString modelPath;
    Shared<levels::Model> unsaved;
};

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
                       std::function<void(Errand&)> deed) {
    hasFailed_ = isModelRefused_ = false;
    report(work, tr("The bots are trying your own levels…"));
    job_.start([this, base, deed = std::move(deed), rules = document_.session().rules(), path = modelPath_,
                model = model_](BotJob::Link& link) {
        const auto study = levels::Study::of(rules, base, link.stop());
        if (!study) {
            link.post([this, why = study.error()] { fail(textOf(why)); });
            return;
        }
        Errand errand{link, **study, path, model};
        deed(errand);
    });
}

void LevelForge::make(levels::Order order, bool usesNetwork) {
    order.seed = QRandomGenerator::global()->generate64();
    order.avoided = offers_.boards();
    begin(Work::Making, order.wish.base,
          [this, order, usesNetwork](Errand& errand) { makeOn(errand, order, usesNetwork); });
}

void LevelForge::makeOn(Errand& errand, levels::Order order, bool usesNetwork) {
    BotJob::Link& link = errand.link;
    if (usesNetwork) {
        const Result<std::optional<levels::Model>> model = errand.loadedModel();
        if (!model || !*model) {
            link.post([this, model] {
                isModelRefused_ = !model;
                fail(model ? tr("The network has to be trained first.")
                           : tr("%1. Press Start afresh to train a new one.").arg(textOf(model.error())));
                Q_EMIT trainingNeeded();
            });
            return;
        }
        order.model = Shared(**model);
    }
    const auto tell = [this, &link, count = order.count](const levels::Tally& tally) {
        link.post([this, tally, count] {
            report(Work::Making,
                   tr("Making and playing levels: %L1 of %L2 so far…").arg(tally.delivered).arg(count),
                   static_cast<double>(tally.delivered) / static_cast<double>(count));
        });
    };
    const auto take = [&](const levels::NewLevel& level) {
        link.post([this, level, rules = errand.study.rules()] { offers_.add(level, rules); });
    };
    const auto note = [&](const levels::Attempt& attempt, const levels::Tally& tally) {
        if (usesNetwork && attempt.first.board && !attempt.first.isWon())
            link.post([this, board = attempt.first.board] { spurned_.push_back(board); });
        tell(tally);
    };
    tell({});
    const levels::Tally tally = levels::makeLevels(errand.study, order, {take, note}, link.stop());
    link.post([this, tally, count = order.count, isStopped = link.stop().stop_requested()] {
        const QString made = tr("Made %L1 of %L2.").arg(tally.delivered).arg(count);
        if (tally.delivered == count || isStopped)
            report(Work::None, tally.delivered > 0 ? tr("%1 A bot has won each of them.").arg(made) : made);
        else
            fail(tr("%1 %2").arg(made, textOf(levels::adviceOn(tally))));
    });
}

void LevelForge::train(int rounds, bool afresh) {
    std::ranges::move(offers_.takeRejected(), std::back_inserter(spurned_));
    const levels::Course course{
        .rounds = rounds, .seed = QRandomGenerator::global()->generate(), .rejected = spurned_};
    begin(Work::Training, {}, [this, course, afresh](Errand& errand) { trainOn(errand, course, afresh); });
}

void LevelForge::trainOn(Errand& errand, levels::Course course, bool afresh) {
    BotJob::Link& link = errand.link;
    const auto kept = afresh ? std::optional<levels::Model>() : errand.loadedModel();
    const Result<levels::Model> first = kept.and_then([&](const std::optional<levels::Model>& model) {
        return model ? *model : levels::newModel(errand.study, course.seed);
    });
    if (!first) {
        link.post([this, why = first.error(), isRefused = !kept] {
            isModelRefused_ = isRefused;
            fail(isRefused ? tr("%1. Press Start afresh to train a new one.").arg(textOf(why)) : textOf(why));
        });
        return;
    }
    if (first->rounds >= course.rounds)
        course.rounds = first->rounds + std::max(1, course.rounds / 6);
    // It is saved from here, so that closing the game loses none of it.
    const auto keep = [&](const levels::Model& model) {
        return errand.modelPath.isEmpty() ? Result<>() : saveModel(model, errand.modelPath);
    };
    course.keep = keep;
    const auto tell = [&](const levels::Bulletin& bulletin) {
        link.post([this, bulletin, rounds = course.rounds] { showTraining(bulletin, rounds); });
    };
    const Shared model(levels::trained(*first, errand.study, course, tell, link.stop()));
    link.post([this, model, saved = keep(*model), path = errand.modelPath, rounds = course.rounds] {
        model_ = model;
        spurned_.clear();
        report(Work::None, model->rounds < rounds
                               ? tr("Stopped after %L1 rounds. Train goes on from there.").arg(model->rounds)
                               : tr("The network has had %L1 rounds, and is ready.").arg(model->rounds));
        if (!saved)
            fail(textOf(saved.error()));
        // The game may have been given a file meanwhile.
        modelPath_ = saved ? path : QString();
        if (saved)
            followFile();
    });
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
