#include "app/window/playtest/playtest_run.h"

#include "app/window/playtest/bot_settings.h"
#include "app/window/playtest/recheck.h"
#include "core/model/lists.h"
#include "learning/playtest/reasons.h"

#include <numeric>

namespace understudy {
namespace {

constexpr std::chrono::milliseconds timeForEditsToSettle(700);
constexpr std::chrono::milliseconds timeBetweenAnnouncements(100);

std::vector<std::size_t> everyLevelFrom(std::size_t first, std::size_t count) {
    std::vector<std::size_t> levels(count);
    std::iota(levels.begin(), levels.end(), 0);
    std::ranges::rotate(levels, levels.begin() + static_cast<std::ptrdiff_t>(first));
    return levels;
}

} // namespace

PlaytestRun::PlaytestRun(const Document& document)
    : document_(document), tested_(document.session().rules()), followed_(tested_) {
    editsSettling_.setSingleShot(true);
    editsSettling_.setInterval(timeForEditsToSettle);
    announcement_.setSingleShot(true);
    announcement_.setInterval(timeBetweenAnnouncements);
    connect(&editsSettling_, &QTimer::timeout, this, &PlaytestRun::recheck);
    connect(&announcement_, &QTimer::timeout, this, &PlaytestRun::changed);
    connect(&document, &Document::gameChanged, this, &PlaytestRun::followEdit);
}

bool PlaytestRun::isOutdated() const {
    return state_ != State::NotRun && document_.session().revision() != testedRevision_;
}

const LevelResult* PlaytestRun::shown() const {
    const std::optional<std::size_t> level = document_.session().level();
    return level && *level < levels_.size() ? &levels_[*level] : nullptr;
}

std::optional<std::size_t> PlaytestRun::levelToTeach(const Sighted& sighted) const {
    const Game& game = document_.game();
    // Undo can take away a kind or a counter that the event names.
    if (game.kinds.size() < tested().kinds.size() || game.counters.size() < tested().counters.size() ||
        game.families.size() < tested().families.size() ||
        game.ruleFor(sighted.sighting.trigger) != nullptr ||
        document_.session().rules().match(sighted.sighting.event).rule != nullptr)
        return std::nullopt;
    const auto found = std::ranges::find(levels_, std::optional(sighted.level), &LevelResult::testedAs);
    return found == levels_.end() ? std::nullopt
                                  : std::optional(static_cast<std::size_t>(found - levels_.begin()));
}

void PlaytestRun::start() {
    const Session& session = document_.session();
    followed_ = tested_ = session.rules();
    testedRevision_ = session.revision();
    levels_.resize(tested().levels.size());
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        levels_[level].board = tested().levels[level];
        levels_[level].testedAs = level;
        levels_[level].findings = {};
    }
    lacks_.clear();
    neverFired_.clear();
    untaught_.clear();
    done_ = 0;
    share_ = 0;
    playing_ = session.level().value_or(0);
    state_ = State::Running;
    isRechecking_ = false;
    editsSettling_.stop();
    job_.start(playtestWork());
    Q_EMIT changed();
}

std::function<void(BackgroundJob::Link&)> PlaytestRun::playtestWork() {
    bots::PlaytestOptions options = BotSettings::saved().forPlaytest();
    options.levels = everyLevelFrom(playing_, levels_.size());
    // It uses `this` only in what it posts.
    return [this, options, rules = tested_, before = levels_](BackgroundJob::Link& link) {
        const auto working = [this, &link](std::size_t level, double share) {
            link.post([=, this] { noteProgress(level, share); });
        };
        const auto finished = [&, this](bots::LevelReport report) {
            const bool wasCutShort = link.stop().stop_requested();
            if (report.verdict == bots::Verdict::Unknown && !wasCutShort)
                winByKeptProof(report, before[report.level], rules);
            link.post([this, wasCutShort, report = std::move(report)] { take(report, wasCutShort); });
        };
        link.post([this, lacks = bots::lacksIn(rules)] { lacks_ = lacks; });
        bots::Playtester playtester(options, {working, finished});
        const bots::PlaytestReport report = playtester.playtest(rules, link.stop());
        link.post([this, neverFired = report.neverFired, cancelled = report.cancelled] {
            finish(neverFired, cancelled);
        });
    };
}

void PlaytestRun::noteProgress(std::size_t level, double share) {
    playing_ = level;
    share_ = share;
    announceSoon();
}

void PlaytestRun::take(bots::LevelReport report, bool wasCutShort) {
    for (bots::Sighting& sighting : std::exchange(report.findings.untaught, {})) {
        const auto isAlike = [&](const Shared<Sighted>& known) {
            return sameEvents(known->sighting.trigger, sighting.trigger);
        };
        if (!anyOf(untaught_, isAlike))
            untaught_.emplace_back(Sighted{report.level, std::move(sighting)});
    }
    LevelResult& result = levels_.at(report.level);
    result.findings = Shared(std::exchange(report.findings, {}));
    result.surveyed = result.board;
    done_ += wasCutShort && report.verdict == bots::Verdict::Unknown ? 0 : 1;
    share_ = 0;
    result.take(std::move(report), wasCutShort);
    announceSoon();
}

void PlaytestRun::finish(const std::vector<RuleId>& neverFired, bool cancelled) {
    neverFired_ = neverFired;
    state_ = cancelled ? State::Stopped : State::Finished;
    Q_EMIT changed();
}

void PlaytestRun::followEdit() {
    if (state_ == State::NotRun)
        return;
    job_.abandon();
    if (isRunning())
        state_ = State::Stopped;
    levels_ = resultsAfterEdit(levels_, followed_.game(), document_.game());
    followed_ = document_.session().rules();
    isRechecking_ = true;
    editsSettling_.start();
    Q_EMIT changed();
}

void PlaytestRun::recheck() {
    bots::PlaytestOptions options = BotSettings::saved().forVerdict();
    options.threads = 1;
    options.levels = levelsToRecheck(levels_, document_.session().level().value_or(0));
    job_.start([this, options, rules = followed_, before = levels_](BackgroundJob::Link& link) {
        recheckLevels(before, rules, options, link.stop(), [this, &link](const bots::LevelReport& report) {
            link.post([this, report] {
                levels_.at(report.level).take(report, false);
                announceSoon();
            });
        });
        link.post([this] {
            isRechecking_ = false;
            Q_EMIT changed();
        });
    });
}

void PlaytestRun::announceSoon() {
    if (!announcement_.isActive())
        announcement_.start();
}

} // namespace understudy
