#pragma once

#include "learning/levels/chance.h"

#include <memory>
#include <span>

namespace understudy::levels {

/// For each channel in turn, a number from 0 to 1 for each cell, row by row.
using Picture = std::vector<float>;

struct Losses {
    float generator = 0;
    float discriminator = 0;
};

/// A small convolutional generator and its discriminator. One thread uses it at a time.
class Network {
public:
    static constexpr std::size_t batch = 16;

    /// With weights by chance.
    Network(Size size, std::size_t channels, Dice& dice);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network();

    /// One round. There are `batch` of `real`; `spurned` are shown as fakes beside the generator's own.
    /// `blur` is how much noise the discriminator sees them all through.
    Losses train(std::span<const Picture> real, std::span<const Picture> spurned, float blur, Dice& dice);
    /// By the generator as it has been on average lately, which is steadier than as it is.
    Picture imagine(Dice& dice);
    /// The discriminator's log odds that it is real.
    float opinionOf(const Picture& picture);

    std::vector<float> weights() const;
    /// Says whether they are as many as it has.
    bool setWeights(std::span<const float> weights);

private:
    struct Nets;

    std::unique_ptr<Nets> nets_;
};

} // namespace understudy::levels
