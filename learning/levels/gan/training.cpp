#include "learning/levels/gan/training.h"

#include "learning/levels/gan/imagining.h"
#include "learning/levels/workshop.h"

namespace understudy::levels {
namespace {

constexpr int roundsToBulletin = 100;
constexpr int roundsToKeep = 2000;
constexpr int samplesShown = 6;
/// From so many rounds on its outputs are tried, and the invalid ones are spurned.
constexpr int roundsBeforeSpurning = 3000;
constexpr std::size_t spurnedInRound = 2;
constexpr int mostShuffles = 5;

/// Noise keeps the discriminator from winning at once, as it would by the maker's cells being all or nothing.
float blurAt(int rounds) { return std::max(0.4F, 1.0F - (static_cast<float>(rounds) / 10'000)); }

void keep(std::vector<Stencil>& stencils, Stencil stencil) {
    if (stencils.size() >= Model::mostStencils)
        stencils.erase(stencils.begin());
    stencils.push_back(std::move(stencil));
}

Stencil stencilFor(const Model& model, const Board& board, const Study& study, Dice& dice) {
    return refitted(Channels(study.habits()).stencilOf(study.palette().read(board).terrain), model.size, 0,
                    dice);
}

class Training {
public:
    Training(Model& model, const Study& study, std::uint64_t seed)
        : model_(model), study_(study), channels_(study.habits()),
          dice_(seed + static_cast<unsigned>(model.rounds)),
          network_(model.size, model.channels.size(), dice_), surveyor_(study.surveyor()),
          lessons_(model.evolved) {
        network_.setWeights(model.weights);
        const Habits& habits = study.habits();
        if (habits.layouts().size() > habits.examples().size())
            for (const Stencil& stencil : model.evolved)
                lessons_.push_back(stencil.mirrored());
        for (const Layout& layout : habits.layouts())
            lessons_.push_back(channels_.stencilOf(layout));
    }

    /// Up to the next bulletin, or that many rounds in all.
    Bulletin goOn(int mostRounds, const std::stop_token& stop) {
        Losses sum;
        float rounds = 0;
        do {
            const Losses losses = trainOnce();
            sum = {sum.generator + losses.generator, sum.discriminator + losses.discriminator};
            rounds += 1;
            ++model_.rounds;
        } while (model_.rounds % roundsToBulletin != 0 && model_.rounds < mostRounds &&
                 !stop.stop_requested());
        if (model_.rounds >= roundsBeforeSpurning && !stop.stop_requested())
            spurnIfInvalid(imagined(network_, channels_, model_.size, model_.size, dice_));
        return {.rounds = model_.rounds,
                .losses = {sum.generator / rounds, sum.discriminator / rounds},
                .samples = samples(),
                .kinds = study_.rules().game().kinds};
    }

    std::vector<float> weights() const { return network_.weights(); }

private:
    Losses trainOnce() {
        std::vector<Picture> real;
        real.reserve(Network::batch);
        while (real.size() < Network::batch) {
            const Stencil& lesson = dice_.pick(lessons_);
            real.push_back(channels_.pictureOf(
                refitted(lesson, model_.size, rollBetween(dice_, 0, mostShuffles), dice_)));
        }
        std::vector<Picture> spurned;
        // A few must not be shown so often that they are all that it learns.
        for (std::size_t shown = 0; shown < spurnedInRound; ++shown)
            if (dice_.roll(Network::batch) < model_.spurned.size())
                spurned.push_back(channels_.pictureOf(dice_.pick(model_.spurned)));
        return network_.train(real, spurned, blurAt(model_.rounds), dice_);
    }

    void spurnIfInvalid(const Layout& terrain) {
        const Brief brief = briefFor(study_, {.size = model_.size}, dice_);
        if (!finish(terrain, {study_, surveyor_.get()}, brief, dice_).isSound)
            keep(model_.spurned, channels_.stencilOf(terrain));
    }

    std::vector<Shared<Board>> samples() {
        Dice same(0);
        std::vector<Shared<Board>> boards;
        boards.reserve(samplesShown);
        for (int sample = 0; sample < samplesShown; ++sample)
            boards.emplace_back(
                study_.palette().write({channels_.layoutOf(network_.imagine(same), model_.size)}));
        return boards;
    }

    Model& model_;
    const Study& study_;
    Channels channels_;
    Dice dice_;
    Network network_;
    std::unique_ptr<Surveyor> surveyor_;
    std::vector<Stencil> lessons_;
};

void breedLessons(Model& model, const Study& study, const Course& course,
                  const std::function<void(const Bulletin&)>& tell, const std::stop_token& stop) {
    const std::size_t had = study.habits().examples().size() + model.evolved.size();
    if (had >= course.fewestLevels)
        return;
    const Order order{.wish = {.size = model.size},
                      .count = course.fewestLevels - had,
                      .seed = ~course.seed + had,
                      .threads = course.threads};
    Bulletin bulletin{.toBreed = order.count, .rounds = model.rounds};
    tell(bulletin);
    Dice dice(course.seed);
    const auto take = [&](const NewLevel& level) {
        keep(model.evolved, stencilFor(model, *level.board, study, dice));
        ++bulletin.bred;
        tell(bulletin);
    };
    makeLevels(study, order, {.delivered = take}, stop);
}

} // namespace

Result<Model> newModel(const Study& study, std::uint64_t seed) {
    const std::vector<Blueprint>& examples = study.habits().examples();
    const auto sharers = [&](const Blueprint& example) {
        return std::ranges::count(examples, example.size(), &Blueprint::size);
    };
    Model model{std::ranges::max_element(examples, {}, sharers)->size(), Channels(study.habits()).all()};
    if (model.channels.empty())
        return refusal(
            "This game's levels have no walls or floors for a network to learn. Evolve levels instead.");
    model.size = {std::min(model.size.width, Wish::longestSide),
                  std::min(model.size.height, Wish::longestSide)};
    Dice dice(seed);
    model.weights = Network(model.size, model.channels.size(), dice).weights();
    return model;
}

void spurn(Model& model, std::span<const Shared<Board>> levels, const Study& study) {
    Dice dice(0);
    for (const Shared<Board>& board : levels)
        keep(model.spurned, stencilFor(model, *board, study, dice));
}

Model trained(Model model, const Study& study, const Course& course,
              const std::function<void(const Bulletin&)>& tell, const std::stop_token& stop) {
    spurn(model, course.rejected, study);
    if (model.rounds >= course.rounds)
        return model;
    breedLessons(model, study, course, tell, stop);
    Training training(model, study, course.seed);
    while (model.rounds < course.rounds && !stop.stop_requested()) {
        tell(training.goOn(course.rounds, stop));
        model.weights = training.weights();
        if (course.keep && model.rounds % roundsToKeep == 0)
            course.keep(model);
    }
    return model;
}

} // namespace understudy::levels
