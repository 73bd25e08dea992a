// The only file that sees dlib, which takes long to compile.
#include "learning/levels/gan/network.h"

#include <dlib/dnn.h>

extern "C" void openblas_set_num_threads(int threads); // NOLINT(readability-identifier-naming)

namespace understudy::levels {
namespace {

constexpr long noiseLength = 32;
constexpr long coarsePlanes = 32;
constexpr long finePlanes = 16;
/// Each net halves or doubles a side twice.
constexpr int shrinkage = 4;
constexpr double learningRate = 3e-4;
/// How much of the average generator is the newest.
constexpr float averaging = 0.004F;

using Tensor = dlib::resizable_tensor;
using Entry = dlib::input<dlib::matrix<float>>;
template <long Planes, typename Below>
using Halve = dlib::add_layer<dlib::con_<Planes, 4, 4, 2, 2, 1, 1>, Below>;
template <long Planes, typename Below>
using Double = dlib::add_layer<dlib::cont_<Planes, 4, 4, 2, 2, 1, 1>, Below>;

/// The generator is in two parts, since dlib can reshape only to a size that is known when it is compiled.
using Composer = dlib::leaky_relu<dlib::fc<1, Entry>>;
using Painter = Double<1, dlib::leaky_relu<Double<finePlanes, Entry>>>;
using Critic = dlib::fc<1, dlib::leaky_relu<Halve<coarsePlanes, dlib::leaky_relu<Halve<finePlanes, Entry>>>>>;

/// With a deviation of 1, and near enough to normal.
float noiseFrom(Dice& dice) { return static_cast<float>((dice.fraction() - dice.fraction()) * 2.45); }

float sigmoidOf(float odds) { return 1 / (1 + std::exp(-std::clamp(odds, -15.0F, 15.0F))); }

/// A net with its optimiser.
template <typename Net> struct Learner {
    Learner() {
        dlib::visit_computational_layers(net,
                                         [](dlib::leaky_relu_& layer) { layer = dlib::leaky_relu_(0.2F); });
        // dlib will not go forward until it has been shown what one sample is.
        const std::array sample{dlib::matrix<float>(dlib::zeros_matrix<float>(1, 1))};
        Tensor tensor;
        net.to_tensor(sample.begin(), sample.end(), tensor);
    }

    void learn() { net.update_parameters(solvers, learningRate); }
    /// They are there once it has gone forward.
    void listWeights(std::vector<std::span<float>>& lists) {
        dlib::visit_layer_parameters(net, [&](dlib::tensor& weights) {
            if (weights.size() > 0)
                lists.emplace_back(weights.host(), weights.size());
        });
    }

    Net net;
    std::vector<dlib::adam> solvers = std::vector(Net::num_computational_layers, dlib::adam(0, 0.5F, 0.99F));
};

struct Generator {
    Generator(Size padded, long channels) : coarseSize{padded.width / shrinkage, padded.height / shrinkage} {
        dlib::layer<1>(composer.net)
            .layer_details()
            .set_num_outputs(coarsePlanes * static_cast<long>(coarseSize.cells()));
        painter.net.layer_details().set_num_filters(channels);
        Dice dice(0);
        draw(1, dice);
        composer.listWeights(weights);
        painter.listWeights(weights);
    }

    /// Log odds.
    const dlib::tensor& draw(long samples, Dice& dice) {
        noise.set_size(samples, noiseLength);
        for (float& value : noise)
            value = noiseFrom(dice);
        const dlib::tensor& flat = composer.net.forward(noise);
        coarse.set_size(samples, coarsePlanes, coarseSize.height, coarseSize.width);
        std::ranges::copy(flat, coarse.begin());
        return painter.net.forward(coarse);
    }

    void learn(const dlib::tensor& gradient) {
        painter.net.back_propagate_error(coarse, gradient);
        std::ranges::copy(painter.net.get_final_data_gradient(), composer.net.get_gradient_input().begin());
        composer.net.back_propagate_error(noise);
        painter.learn();
        composer.learn();
    }

    Size coarseSize;
    Learner<Composer> composer;
    Learner<Painter> painter;
    Tensor noise;
    Tensor coarse;
    std::vector<std::span<float>> weights;
};

int roundedUp(int side) { return (side + shrinkage - 1) / shrinkage * shrinkage; }

} // namespace

struct Network::Nets {
    Nets(Size wanted, long planes)
        : size(wanted), padded{roundedUp(wanted.width), roundedUp(wanted.height)}, channels(planes),
          generator(padded, channels), average(padded, channels) {
        shown.set_size(1, channels, padded.height, padded.width);
        shown = 0;
        critic.net.forward(shown);
        weights = generator.weights;
        critic.listWeights(weights);
        weights.insert(weights.end(), average.weights.begin(), average.weights.end());
    }

    std::size_t sampleLength() const { return static_cast<std::size_t>(channels) * padded.cells(); }
    std::span<float> sampleShown(std::size_t sample) {
        return std::span(shown.host(), shown.size()).subspan(sample * sampleLength(), sampleLength());
    }

    /// Visits each number of a picture, with where it is in a sample.
    template <typename Visit> void forEachValue(Visit visit) const {
        std::size_t index = 0;
        for (long row = 0; row < channels * padded.height; ++row)
            for (long column = 0; column < size.width && row % padded.height < size.height; ++column)
                visit(index++, static_cast<std::size_t>((row * padded.width) + column));
    }

    void beginShowing(std::size_t samples) {
        shown.set_size(static_cast<long>(samples), channels, padded.height, padded.width);
        shown = 0;
    }

    /// The discriminator sees from -1 to 1, and nothing in the padding.
    void show(std::size_t sample, const Picture& picture, float blur, Dice& dice) {
        const std::span<float> values = sampleShown(sample);
        forEachValue([&](std::size_t index, std::size_t place) {
            values[place] = (2 * picture[index]) - 1 + (blur * noiseFrom(dice));
        });
    }

    Picture pictureIn(const dlib::tensor& odds, std::size_t sample) const {
        const std::span values = std::span(odds.host(), odds.size()).subspan(sample * sampleLength());
        Picture picture(static_cast<std::size_t>(channels) * size.cells());
        forEachValue(
            [&](std::size_t index, std::size_t place) { picture[index] = sigmoidOf(values[place]); });
        return picture;
    }

    void blendAverage(float share) {
        for (std::size_t layer = 0; layer < average.weights.size(); ++layer)
            std::ranges::transform(average.weights[layer], generator.weights[layer],
                                   average.weights[layer].begin(),
                                   [&](float old, float now) { return old + (share * (now - old)); });
    }

    Size size;
    Size padded;
    long channels;
    Generator generator;
    Generator average;
    Learner<Critic> critic;
    Tensor shown;
    std::vector<std::span<float>> weights;
};

Network::Network(Size size, std::size_t channels, Dice& dice) {
    // More would not be quicker at this size, and would make the sums depend on their number.
    static std::once_flag once;
    std::call_once(once, [] { openblas_set_num_threads(1); });
    nets_ = std::make_unique<Nets>(size, static_cast<long>(channels));
    // dlib's own first weights come from `std::rand`.
    for (const std::span<float> layer : nets_->weights)
        for (float& weight : layer)
            weight = 0.05F * noiseFrom(dice);
    nets_->blendAverage(1);
}

Network::~Network() = default;

Losses Network::train(std::span<const Picture> real, std::span<const Picture> spurned, float blur,
                      Dice& dice) {
    Nets& nets = *nets_;
    const dlib::tensor& drawn = nets.generator.draw(batch, dice);
    std::vector<Picture> fakes;
    fakes.reserve(batch);
    nets.beginShowing((2 * batch) + spurned.size());
    for (std::size_t sample = 0; sample < batch; ++sample) {
        fakes.push_back(nets.pictureIn(drawn, sample));
        nets.show(sample, fakes.back(), blur, dice);
        nets.show(batch + sample, real[sample], blur, dice);
    }
    for (std::size_t sample = 0; sample < spurned.size(); ++sample)
        nets.show((2 * batch) + sample, spurned[sample], blur, dice);

    Losses losses;
    Tensor errors(nets.critic.net.forward(nets.shown));
    const std::span<float> error(errors.host(), errors.size());
    for (std::size_t sample = 0; sample < error.size(); ++sample) {
        const float belief = sigmoidOf(error[sample]);
        const bool isReal = sample >= batch && sample < 2 * batch;
        losses.discriminator -= std::log(isReal ? belief : 1 - belief) / static_cast<float>(error.size());
        losses.generator -= sample < batch ? std::log(belief) / batch : 0;
        error[sample] = belief - (isReal ? 0.9F : 0);
    }
    nets.critic.net.back_propagate_error(nets.shown, errors);

    // For each fake, the generator's gradient is the discriminator's times one number, which spares a pass.
    const dlib::tensor& blame = nets.critic.net.get_final_data_gradient();
    Tensor gradient;
    gradient.copy_size(drawn);
    gradient = 0;
    for (std::size_t sample = 0; sample < batch; ++sample) {
        const std::size_t first = sample * nets.sampleLength();
        const std::span from = std::span(blame.host(), blame.size()).subspan(first);
        const std::span to = std::span(gradient.host(), gradient.size()).subspan(first);
        const float turned = (error[sample] - 1) / error[sample];
        nets.forEachValue([&](std::size_t index, std::size_t place) {
            to[place] = turned * from[place] * fakes[sample][index] * (1 - fakes[sample][index]);
        });
    }
    nets.generator.learn(gradient);
    nets.critic.learn();
    nets.blendAverage(averaging);
    return losses;
}

Picture Network::imagine(Dice& dice) { return nets_->pictureIn(nets_->average.draw(1, dice), 0); }

float Network::opinionOf(const Picture& picture) {
    Dice unused(0);
    nets_->beginShowing(1);
    nets_->show(0, picture, 0, unused);
    return *nets_->critic.net.forward(nets_->shown).host();
}

std::vector<float> Network::weights() const {
    std::vector<float> all;
    for (const std::span<float> layer : nets_->weights)
        all.insert(all.end(), layer.begin(), layer.end());
    return all;
}

bool Network::setWeights(std::span<const float> weights) {
    if (weights.size() != this->weights().size())
        return false;
    for (const std::span<float> layer : nets_->weights) {
        std::ranges::copy(weights.first(layer.size()), layer.begin());
        weights = weights.subspan(layer.size());
    }
    return true;
}

} // namespace understudy::levels
