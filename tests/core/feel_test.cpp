#include "core/engine/tick.h"
#include "core/player/flourishes.h"
#include "core/sound/mixer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

constexpr int mixerRate = 8000;

Shared<Wave> steadyWave(float level, int samplesPerSecond = mixerRate) {
    return Shared(Wave{samplesPerSecond, std::vector(static_cast<std::size_t>(samplesPerSecond), level)});
}

/// The last of that many samples.
int mixFor(Mixer& mixer, std::size_t count) {
    std::vector<std::int16_t> samples(count);
    mixer.fill(samples);
    return samples.back();
}

Feedback saying(const std::string& text) { return {1, {{Remark::Form::Message, text}}}; }

} // namespace

class FeelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEffectIsShortQuietAndWithoutAClick() {
        QVERIFY(effectNames().size() >= 12);
        for (const std::string_view name : effectNames()) {
            const Wave wave = synthesise(name);
            const auto [low, high] = std::ranges::minmax(wave.samples);
            QVERIFY(high - low > 0.3F && low > -0.31F && high < 0.31F);
            QVERIFY(std::ssize(wave.samples) < std::ptrdiff_t{2} * wave.samplesPerSecond);
            QVERIFY(std::abs(wave.samples.front()) + std::abs(wave.samples.back()) < 0.001F);
        }
        QVERIFY(synthesise("moo").samples.empty());
    }

    void aSoundAskedForManyTimesIsNoLouder() {
        const Shared<Wave> wave = steadyWave(0.2F);
        Mixer once(mixerRate);
        Mixer often(mixerRate);
        once.play(wave);
        for (int time = 0; time < 50; ++time) {
            often.play(wave);
            QCOMPARE(mixFor(often, 100), mixFor(once, 100));
        }
    }

    void manyLoudSoundsNeverReachFullScale() {
        Mixer mixer(mixerRate);
        for (int each = 0; each < 50; ++each)
            mixer.play(steadyWave(1));
        const int level = mixFor(mixer, 10);
        QVERIFY(level > 20'000 && level < 24'000);
    }

    void aWaveLastsAsLongAtAnyRate() {
        for (const int rate : {4000, 44'100}) {
            Mixer mixer(mixerRate);
            mixer.play(steadyWave(0.2F, rate));
            QVERIFY(mixFor(mixer, mixerRate - 10) > 0);
            QCOMPARE(mixFor(mixer, 20), 0);
            QVERIFY(mixer.isSilent());
        }
    }

    void whatGoesPopsUnlessItWasHidden() {
        const Game game = toyGame({"og"}, R"([
            {"when": {"trigger": "start", "subject": "ball"}, "then": [{"do": "delete", "who": "mover"}]},
            {"when": {"trigger": "start", "subject": "ghost"}, "then": [{"do": "delete", "who": "mover"}]}])",
                                  R"({"ghost": {"hidden": true}})");
        const World start = World::begin(game.levels.front(), game.kinds, game.counters, 1);
        const TickResult watched = tick(start, Rulebook(game), {}, {.feedback = true});
        QVERIFY(watched.world == tick(start, Rulebook(game), {}).world);
        Flourishes shown;
        shown.add(watched.feedback, game);
        QCOMPARE(shown.pops().size(), 1U);
        QCOMPARE(game.kind(shown.pops().front().thing.kind).name, "ball");
        shown.agePops(std::chrono::seconds(1));
        QVERIFY(shown.pops().empty());
    }

    void aMessageShowsOnceAndALongerOneStaysLonger() {
        const std::string longer(100, 'a');
        Flourishes shown;
        for (const std::string& text : {std::string("Hi"), longer, std::string("Hi")})
            shown.add(saying(text), {});
        QCOMPARE(shown.notes().size(), 2U);
        shown.ageNotes(std::chrono::seconds(5));
        QCOMPARE(shown.notes().size(), 1U);
        QCOMPARE(shown.notes().at(0).text, longer);
    }
};

UNDERSTUDY_SUITE(FeelTest)

} // namespace understudy

#include "feel_test.moc"
