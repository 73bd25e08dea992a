#include "app/window/generate/forge_errand.h"

#include "app/files/model_file.h"
#include "app/window/look/words.h"
#include "learning/levels/gan/channels.h"

namespace understudy {

void LevelForge::Errand::post(std::function<void(LevelForge&)> deed) const {
    link.post([receiver = forge, deed = std::move(deed)] { deed(*receiver); });
}

Result<std::optional<levels::Model>> LevelForge::Errand::loadedModel() const {
    if (!modelPath.isEmpty())
        return loadModel(modelPath, study);
    if (!unsaved)
        return std::nullopt;
    return levels::checkModel(*unsaved, study.habits()).map([&] { return std::optional(*unsaved); });
}

void LevelForge::Errand::make(levels::Order order, bool usesNetwork) const {
    if (usesNetwork) {
        const Result<std::optional<levels::Model>> model = loadedModel();
        if (!model || !*model) {
            post([model](LevelForge& self) {
                if (model)
                    self.fail(tr("The network has to be trained first."));
                else
                    self.refuseModel(model.error());
                Q_EMIT self.trainingNeeded();
            });
            return;
        }
        order.model = Shared(**model);
    }
    const std::size_t count = order.count;
    const auto take = [&](const levels::NewLevel& level) {
        post([level, rules = study.rules()](LevelForge& self) { self.offers_.add(level, rules); });
    };
    const auto note = [&](const levels::Attempt& attempt, const levels::Tally& tally) {
        if (usesNetwork && attempt.first.board && !attempt.first.isWon())
            post([board = attempt.first.board](LevelForge& self) { self.spurned_.push_back(board); });
        post([tally, count](LevelForge& self) { self.showMaking(tally, count); });
    };
    note({}, {});
    const levels::Tally tally = levels::makeLevels(study, order, {take, note}, link.stop());
    const bool isStopped = link.stop().stop_requested();
    post([tally, count, isStopped](LevelForge& self) { self.endMaking(tally, count, isStopped); });
}

void LevelForge::Errand::train(levels::Course course, bool afresh) const {
    const auto kept = afresh ? std::optional<levels::Model>() : loadedModel();
    if (!kept) {
        post([why = kept.error()](LevelForge& self) { self.refuseModel(why); });
        return;
    }
    const Result<levels::Model> first = *kept ? **kept : levels::newModel(study, course.seed);
    if (!first) {
        post([why = first.error()](LevelForge& self) { self.fail(textOf(why)); });
        return;
    }
    const int rounds =
        first->rounds < course.rounds ? course.rounds : first->rounds + std::max(1, course.rounds / 6);
    const auto keep = [&](const levels::Model& model) {
        return (modelPath.isEmpty() ? Result<>() : saveModel(model, modelPath)).map([&] {
            return modelPath;
        });
    };
    const auto tell = [&](const levels::Bulletin& bulletin) {
        post([bulletin, rounds](LevelForge& self) { self.showTraining(bulletin, rounds); });
    };
    course.rounds = rounds;
    course.keep = keep;
    const Shared model(levels::trained(*first, study, course, tell, link.stop()));
    post([model, rounds, savedTo = keep(*model)](LevelForge& self) {
        self.endTraining(model, rounds, savedTo);
    });
}

} // namespace understudy
