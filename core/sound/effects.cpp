#include "core/sound/effects.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <cmath>
#include <numbers>

namespace understudy {
namespace {

constexpr int effectSamplesPerSecond = 44'100;
/// Several at once must not be loud either.
constexpr float effectPeak = 0.3F;
constexpr double fullTurn = 2 * std::numbers::pi;

/// From the softest to the sharpest. Noise is dulled above its pitch.
enum class Timbre : std::uint8_t { Pure, Bell, Reed, Noise };

/// One note, which slides from one pitch to another as it dies away.
struct Tone {
    Timbre timbre = Timbre::Pure;
    double startSeconds = 0;
    double seconds = 0;
    double fromHertz = 0;
    double toHertz = fromHertz;
    double loudness = 1;
    /// How far its pitch wavers, as a fraction.
    double wobble = 0;
};

struct Recipe {
    std::string_view name;
    std::vector<Tone> tones;
};

/// A note after each step, of which the last rings on.
std::vector<Tone> melody(Timbre timbre, double stepSeconds, double lastSeconds,
                         std::initializer_list<double> hertz) {
    std::vector<Tone> tones;
    tones.reserve(hertz.size());
    for (const double pitch : hertz)
        tones.push_back({timbre, stepSeconds * static_cast<double>(tones.size()), 1.6 * stepSeconds, pitch});
    tones.back().seconds = lastSeconds;
    return tones;
}

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all{
        {"coin", melody(Timbre::Reed, 0.07, 0.3, {988, 1319})},
        {"jump", {{Timbre::Reed, 0, 0.22, 260, 780}}},
        {"pop", {{Timbre::Pure, 0, 0.09, 380, 1100}, {Timbre::Noise, 0, 0.02, 3000, 3000, 0.3}}},
        {"bounce", {{Timbre::Pure, 0, 0.14, 220, 440}, {Timbre::Pure, 0, 0.08, 440, 880, 0.3}}},
        {"blip", {{Timbre::Reed, 0, 0.07, 660}}},
        {"munch", {{Timbre::Reed, 0, 0.06, 420, 210}, {Timbre::Reed, 0.06, 0.06, 210, 380}}},
        {"zap", {{Timbre::Reed, 0, 0.2, 1500, 220}}},
        {"boom", {{Timbre::Noise, 0, 0.6, 1200, 90}, {Timbre::Pure, 0, 0.4, 130, 45, 0.6}}},
        {"thud", {{Timbre::Pure, 0, 0.16, 190, 70}, {Timbre::Noise, 0, 0.06, 700, 300, 0.7}}},
        {"ouch", {{Timbre::Reed, 0, 0.36, 520, 160, 1, 0.08}}},
        {"splash",
         {{Timbre::Noise, 0, 0.45, 5000, 700},
          {Timbre::Pure, 0.05, 0.1, 300, 800, 0.3},
          {Timbre::Pure, 0.18, 0.1, 450, 1100, 0.2}}},
        {"whoosh", {{Timbre::Noise, 0, 0.2, 300, 1500, 0.6}, {Timbre::Noise, 0.08, 0.3, 1200, 4000}}},
        {"bell", {{Timbre::Bell, 0, 0.9, 880}}},
        {"magic", melody(Timbre::Bell, 0.055, 0.5, {784, 988, 1175, 1480, 1760, 1976})},
        {"power", melody(Timbre::Reed, 0.055, 0.25, {262, 330, 392, 349, 440, 523, 494, 587, 784})},
        {"wrong", melody(Timbre::Reed, 0.15, 0.3, {196, 147})},
        {"win", melody(Timbre::Reed, 0.12, 0.7, {523, 659, 784, 1047, 784, 1047})},
        {"lose", melody(Timbre::Reed, 0.22, 0.7, {392, 370, 349, 262})},
    };
    return all;
}

/// A few harmonics each, where a true square wave would be harsh.
double pitchedAt(Timbre timbre, double phase) {
    if (timbre == Timbre::Bell)
        return std::sin(phase) + (0.3 * std::sin(2.76 * phase));
    if (timbre == Timbre::Reed)
        return std::sin(phase) + (0.25 * std::sin(3 * phase)) + (0.08 * std::sin(5 * phase));
    return std::sin(phase);
}

double noiseAt(std::size_t sample) {
    return (static_cast<double>(scramble(Hasher::goldenRatio * (sample + 1)) % 2001) / 1000) - 1;
}

std::size_t samplesIn(double seconds) { return static_cast<std::size_t>(seconds * effectSamplesPerSecond); }

void addTone(const Tone& tone, std::vector<float>& samples) {
    // Without this a note begins with a click.
    constexpr double attackSeconds = 0.004;
    constexpr double wobbleHertz = 22;
    const std::size_t first = samplesIn(tone.startSeconds);
    const std::size_t count = samplesIn(tone.seconds);
    samples.resize(std::max(samples.size(), first + count));
    double phase = 0;
    double rumble = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double seconds = static_cast<double>(index) / effectSamplesPerSecond;
        const double passed = seconds / tone.seconds;
        const double hertz = tone.fromHertz * std::pow(tone.toHertz / tone.fromHertz, passed) *
                             (1 + (tone.wobble * std::sin(fullTurn * wobbleHertz * seconds)));
        const double turned = fullTurn * hertz / effectSamplesPerSecond;
        phase += turned;
        rumble += turned * (noiseAt(first + index) - rumble);
        const double level =
            tone.timbre == Timbre::Noise ? rumble / std::sqrt(turned) : pitchedAt(tone.timbre, phase);
        const double envelope = std::min(1.0, seconds / attackSeconds) * (1 - passed) * (1 - passed);
        samples[first + index] += static_cast<float>(tone.loudness * envelope * level);
    }
}

} // namespace

std::span<const std::string_view> effectNames() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> each(recipes().size());
        std::transform(recipes().begin(), recipes().end(), each.begin(),
                       [](const Recipe& recipe) { return recipe.name; });
        return each;
    }();
    return names;
}

Wave synthesise(std::string_view name) {
    Wave wave{effectSamplesPerSecond};
    if (const Recipe* recipe = findIf(recipes(), [&](const Recipe& each) { return each.name == name; }))
        for (const Tone& tone : recipe->tones)
            addTone(tone, wave.samples);
    float peak = 0;
    for (const float sample : wave.samples)
        peak = std::max(peak, std::abs(sample));
    for (float& sample : wave.samples)
        sample *= effectPeak / peak;
    return wave;
}

} // namespace understudy
