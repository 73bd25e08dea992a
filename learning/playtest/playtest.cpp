#include "learning/playtest/playtest.h"

#include "core/model/lists.h"
#include "learning/playtest/crew.h"
#include "learning/playtest/reasons.h"
#include "learning/playtest/survey/difficulty.h"
#include "learning/playtest/survey/explorer.h"

#include <numeric>

namespace understudy::bots {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr auto progressPeriod = std::chrono::milliseconds(100);
/// Of a level's time: what is kept back for the survey, the most that it takes, and what is kept for
/// finishing.
constexpr double surveyReserve = 0.1;
constexpr double surveyShare = 0.25;
constexpr double finishReserve = 0.02;
/// Of the memory. The rest is for the allocator, which keeps the tables that a search has outgrown.
constexpr double surveyMemory = 0.1;
constexpr double solverMemory = 0.5;

std::size_t shareOf(std::size_t bytes, double share) {
    return static_cast<std::size_t>(static_cast<double>(bytes) * share);
}

/// The time that one level has, which also tells of its passing.
class Allowance {
public:
    Allowance(double seconds, std::stop_token stop, std::function<void(double)> tell)
        : whole_(seconds), stop_(std::move(stop)), tell_(std::move(tell)) {}

    const std::stop_token& stop() const { return stop_; }
    double secondsUsed() const { return Seconds(Clock::now() - start_).count(); }
    double shareUsed() const { return secondsUsed() / whole_.count(); }
    Clock::time_point timeAt(double share) const {
        return start_ + std::chrono::duration_cast<Clock::duration>(whole_ * share);
    }
    /// Whether so much of it is gone, or a stop is asked for.
    bool isPast(double share) {
        const Clock::time_point now = Clock::now();
        if (now >= nextTelling_) {
            nextTelling_ = now + progressPeriod;
            tell_(std::min(1.0, shareUsed()));
        }
        return now >= timeAt(share) || stop_.stop_requested();
    }

private:
    Clock::time_point start_ = Clock::now();
    Clock::time_point nextTelling_ = start_;
    Seconds whole_;
    std::stop_token stop_;
    std::function<void(double)> tell_;
};

void recordWin(LevelReport& report, Plan proof) {
    report.verdict = Verdict::Winnable;
    report.reason = reasonForWin(proof);
    report.plan = std::move(proof);
    report.reached = 1;
}

} // namespace

/// The bots on one level.
struct Playtester::Work {
    Work(Challenge given, const PlaytestOptions& wanted, const std::stop_token& stop)
        : options(wanted), challenge(std::move(given)), guide(challenge, stop) {}

    void search(LevelReport& report, Allowance& time);
    void keepNearestPlay(LevelReport& report, const std::stop_token& stop) const;
    void survey(LevelReport& report, Allowance& time);

    const PlaytestOptions& options;
    Challenge challenge;
    Guide guide;
    std::optional<Crew> crew;
    std::optional<Explorer> explorer;
};

void Playtester::Work::search(LevelReport& report, Allowance& time) {
    const unsigned threads =
        options.threads > 0 ? options.threads : std::max(1U, std::thread::hardware_concurrency());
    crew.emplace(teamFor(options.bot, challenge, guide, threads), challenge, threads,
                 shareOf(options.memoryBytes, solverMemory));
    const double end = 1 - finishReserve - (options.survey ? surveyReserve : 0);
    bool isOver = false;
    while (!isOver && !time.isPast(end))
        isOver = crew->waitUntil(std::min(Clock::now() + progressPeriod, time.timeAt(end)), time.stop());
    crew->halt();
    report.seconds = time.secondsUsed();

    const Conclusion& conclusion = crew->conclusion();
    if (conclusion.verdict == Verdict::Winnable) {
        recordWin(report, conclusion.proof);
        return;
    }
    Halt halt = isOver ? Halt::GaveUp : Halt::Time;
    halt = crew->ranOutOfMemory() ? Halt::Memory : halt;
    halt = time.stop().stop_requested() ? Halt::Cancel : halt;
    report.verdict = conclusion.verdict;
    report.reason =
        conclusion.verdict == Verdict::Unknown ? reasonForNoVerdict(halt, challenge) : conclusion.reason;
    keepNearestPlay(report, time.stop());
}

/// Replaying the plays can take longer than a stop allows.
void Playtester::Work::keepNearestPlay(LevelReport& report, const std::stop_token& stop) const {
    if (stop.stop_requested())
        return;
    for (Plan& plan : crew->bestPlays()) {
        World world = challenge.start();
        double reached = 0;
        for (auto move = plan.begin(); move != plan.end() && !stop.stop_requested(); ++move) {
            world = played(std::move(world), challenge.rules(), {&*move, 1});
            reached = std::max(reached, world.standing == Standing::Lost ? 0 : guide.progressOf(world));
        }
        if (std::pair(reached, !plan.empty()) > std::pair(report.reached, !report.plan.empty())) {
            report.reached = reached;
            report.plan = std::move(plan);
        }
    }
}

void Playtester::Work::survey(LevelReport& report, Allowance& time) {
    const auto rate = [&] {
        if (report.verdict == Verdict::Winnable && !report.difficulty)
            report.difficulty = difficultyOf(report.plan, challenge, guide, [&] { return time.isPast(1); });
    };
    rate();
    // A level that cannot be won yet is being playtested for its findings, which then get all the time.
    const double share = report.verdict == Verdict::Impossible ? 1 : surveyShare;
    const double end = std::min(1 - finishReserve, time.shareUsed() + share);
    explorer.emplace(challenge, report.plan, shareOf(options.memoryBytes, surveyMemory));
    // However late it is, a proof is seen through, or the rule that wins would be said never to fire.
    while (explorer->step() && (explorer->isLed() ? !time.stop().stop_requested() : !time.isPast(end))) {
    }
    report.findings = explorer->findings();
    if (const std::optional<Plan>& win = explorer->win();
        win && options.bot == Bot::Auto && report.verdict != Verdict::Winnable &&
        !time.stop().stop_requested() && wins(*win, challenge.start(), challenge.rules()))
        recordWin(report, *win);
    rate();
}

Playtester::Playtester(PlaytestOptions options, Progress progress)
    : options_(std::move(options)), progress_(std::move(progress)) {}

Playtester::~Playtester() = default;

LevelReport Playtester::attempt(Challenge challenge, const std::stop_token& stop) {
    return attempt(std::move(challenge), 0, stop);
}

LevelReport Playtester::attempt(Challenge challenge, std::size_t level, const std::stop_token& stop) {
    work_.reset();
    Allowance time(options_.seconds, stop, [&](double share) {
        if (progress_.working)
            progress_.working(level, share);
    });
    work_ = std::make_unique<Work>(std::move(challenge), options_, stop);
    LevelReport report{level};
    work_->search(report, time);
    if (options_.survey)
        work_->survey(report, time);
    if (progress_.finished)
        progress_.finished(report);
    return report;
}

PlaytestReport Playtester::playtest(const Rulebook& rules, const std::stop_token& stop) {
    const Game& game = rules.game();
    std::vector<std::size_t> levels = options_.levels;
    if (levels.empty()) {
        levels.resize(game.levels.size());
        std::iota(levels.begin(), levels.end(), 0);
    }
    PlaytestReport report{lacksIn(rules)};
    for (auto level = levels.begin(); level != levels.end() && !stop.stop_requested(); ++level)
        report.levels.push_back(attempt(Challenge(rules, game.levels.at(*level)), *level, stop));
    report.cancelled = stop.stop_requested();

    for (const Rule& rule : game.rules) {
        const auto firedThere = [&](const LevelReport& level) {
            return contains(level.findings.fired, rule.id);
        };
        if (options_.survey && !report.cancelled && acts(rule) && !anyOf(report.levels, firedThere))
            report.neverFired.push_back(rule.id);
    }
    return report;
}

} // namespace understudy::bots
