#pragma once

#include "learning/levels/gan/model.h"
#include "learning/levels/gan/network.h"
#include "learning/levels/study.h"

namespace understudy::levels {

constexpr int usualRounds = 30'000;

struct Course {
    /// In all, with those that the model has had.
    int rounds = usualRounds;
    /// A game with fewer levels than this has more bred for it first.
    std::size_t fewestLevels = 32;
    std::uint64_t seed = 1;
    /// For that breeding. 0 for one on each core.
    unsigned threads = 0;
    /// For the discriminator to learn from.
    std::vector<Shared<Board>> rejected;
    /// Is given the model now and then, so that a crash loses little.
    std::function<void(const Model&)> keep;
};

/// How training is going.
struct Bulletin {
    /// While levels are still being bred for it: how many, of how many.
    std::size_t bred = 0;
    std::size_t toBreed = 0;
    int rounds = 0;
    /// Lately, on average.
    Losses losses;
    /// Terrain only, always from the same noise, with the kinds that it is of.
    std::vector<Shared<Board>> samples;
    std::vector<Kind> kinds;
};

/// An untrained one, of the commonest size of the game's levels. A game with no terrain can have none.
Result<Model> newModel(const Study& study, std::uint64_t seed);

/// Keeps these among the model's bad examples, for when it is next trained.
void spurn(Model& model, std::span<const Shared<Board>> levels, const Study& study);

/// The model must have passed `checkModel`. It tells every so many rounds, on this thread. After a stop it
/// gives the model as far as it has got.
Model trained(Model model, const Study& study, const Course& course,
              const std::function<void(const Bulletin&)>& tell, const std::stop_token& stop);

} // namespace understudy::levels
