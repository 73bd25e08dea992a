#include "app/share/clip.h"

#include "app/files/game_file.h"
#include "app/share/film_camera.h"
#include "app/share/gif_writer.h"

namespace understudy {
namespace {

/// A GIF counts time in hundredths of a second, and this is a whole number of them.
constexpr int ticksPerClipFrame = 3;
constexpr int clipFrameHundredths = 100 * ticksPerClipFrame / ticksPerSecond;
/// The first and the last picture stay, so that a viewer can tell where the loop begins.
constexpr int openingHundredths = 60;
constexpr int closingHundredths = 150;
constexpr int paletteSamples = 8;

std::vector<QImage> samplesOf(const Timeline& play, std::int64_t start) {
    FilmCamera camera(play, start);
    std::vector<QImage> samples;
    samples.reserve(paletteSamples + 1);
    for (int sample = 0; sample <= paletteSamples; ++sample) {
        camera.playTo(start + ((play.end() - start) * sample / paletteSamples));
        samples.push_back(camera.picture(true));
    }
    return samples;
}

Result<std::string> gifOf(const Timeline& play, const std::stop_token& stop,
                          const std::function<void(double)>& progress) {
    const std::int64_t start =
        std::max<std::int64_t>(0, play.end() - (std::int64_t{longestClipSeconds} * ticksPerSecond));
    GifWriter gif(samplesOf(play, start));
    FilmCamera camera(play, start);
    for (std::int64_t tick = start; tick < play.end(); tick += ticksPerClipFrame) {
        if (stop.stop_requested())
            return refusal("it was cancelled");
        if (progress)
            progress(static_cast<double>(tick - start) / static_cast<double>(play.end() - start));
        camera.playTo(tick);
        gif.add(camera.picture(), tick == start ? openingHundredths : clipFrameHundredths);
    }
    camera.playTo(play.end());
    constexpr int ticksForLastPops = ticksPerSecond / 3;
    for (int tick = 0; tick < ticksForLastPops; tick += ticksPerClipFrame) {
        gif.add(camera.picture(), clipFrameHundredths);
        camera.linger(ticksPerClipFrame);
    }
    gif.add(camera.picture(true), closingHundredths);
    return gif.finish();
}

} // namespace

Result<Timeline> botsWin(const Rulebook& rules, std::size_t level, bots::PlaytestOptions options,
                         const std::stop_token& stop) {
    options.survey = false;
    const bots::Challenge challenge(rules, rules.game().levels.at(level));
    const bots::LevelReport report = bots::Playtester(std::move(options)).attempt(challenge, stop);
    if (report.verdict != bots::Verdict::Winnable || report.plan.empty())
        return refusal("No bot won level " + std::to_string(level + 1) + ". " + report.reason.text());

    Timeline timeline;
    World world = challenge.start();
    for (const bots::TimedInput& move : bots::recordingOf(report.plan))
        for (int played = 0; played < move.ticks && world.standing == Standing::Playing; ++played) {
            const Input input = played == 0 ? move.input : Input();
            timeline.record(world, {rules, input}, {});
            world = tick(world, rules, input, {.list = false}).world;
        }
    return timeline;
}

Result<> saveClip(const Timeline& play, const QString& path, const std::stop_token& stop,
                  const std::function<void(double)>& progress) {
    const auto write = [&]() -> Result<> {
        // Another name might be that of the game, or of its recording.
        if (!path.endsWith(".gif", Qt::CaseInsensitive))
            return refusal("a clip's name ends in .gif");
        return gifOf(play, stop, progress).and_then([&](const std::string& gif) {
            return replaceFile(path, gif);
        });
    };
    if (const Result<> written = write(); !written)
        return problemWith(path,
                           QString::fromStdString("the clip was not written: " + written.error().message));
    return {};
}

} // namespace understudy
