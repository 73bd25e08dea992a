// Teaches hidden games through the script protocol, and reports how many the learner recovers.
#include "core/actions/wording.h"
#include "tests/bench/simulated/report.h"

#include <CLI/CLI.hpp>
#include <atomic>
#include <iostream>
#include <mutex>
#include <thread>

namespace understudy::simulated {
namespace {

struct Options {
    int games = 1000;
    std::uint64_t firstSeed = 1;
    std::string corrections = "both";
    unsigned threads = std::max(1U, std::thread::hardware_concurrency());
    Method method;
    bool verbose = false;
    bool failures = false;
    int expected = 0;
};

void printRules(const char* title, const std::vector<Rule>& rules, const Game& game) {
    std::cout << title << '\n';
    for (const Rule& rule : rules)
        if (acts(rule))
            std::cout << "  " << describe(rule, game).text() << '\n';
}

void tellOneGame(const Options& options) {
    const HiddenGame hidden = drawHiddenGame(options.firstSeed);
    printRules("Hidden rules:", hidden.drawn, hidden.rules.game());
    Method method = options.method;
    method.corrections = options.corrections != "off";
    method.diary = &std::cout;
    const Trial trial = tryTeaching(hidden, method);
    printRules("Learned rules:", trial.schooling.learned.rules, trial.schooling.learned);
    std::cout << (trial.failure.empty() ? "Recovered." : "Not recovered: " + trial.failure) << '\n';
}

/// The games of a run, shared out among threads. The figures do not depend on how many there are.
class Survey {
public:
    explicit Survey(const Options& options) : options_(options) {
        std::vector<std::jthread> threads;
        threads.reserve(options.threads);
        for (unsigned thread = 0; thread < options.threads; ++thread)
            threads.emplace_back([this] {
                for (int game = next_++; game < options_.games; game = next_++)
                    tryGame(drawHiddenGame(options_.firstSeed + static_cast<std::uint64_t>(game)));
            });
    }

    void print() const {
        contents_.print(std::cout);
        for (const auto& [corrections, scores] : scores_) {
            std::cout << (corrections ? "With corrections\n" : "With corrections off\n");
            scores.print(std::cout);
        }
    }

    int recovered(bool corrections) const {
        return scores_.contains(corrections) ? scores_.at(corrections).recovered() : 0;
    }

private:
    void tryGame(const HiddenGame& hidden) {
        for (const bool corrections : {true, false}) {
            if (options_.corrections == (corrections ? "off" : "on"))
                continue;
            Method method = options_.method;
            method.corrections = corrections;
            const Trial trial = tryTeaching(hidden, method);
            const std::scoped_lock lock(mutex_);
            scores_[corrections].add(hidden, trial);
            if (options_.failures && corrections && !trial.failure.empty())
                std::cout << "Seed " << hidden.seed << ": " << trial.failure << '\n' << std::flush;
        }
        const std::scoped_lock lock(mutex_);
        contents_.add(hidden);
    }

    const Options& options_;
    std::atomic<int> next_ = 0;
    std::mutex mutex_;
    Contents contents_;
    std::map<bool, Scores, std::greater<>> scores_;
};

int runSurvey(const Options& options) {
    const Survey survey(options);
    survey.print();
    if (options.expected == 0 ||
        (survey.recovered(true) >= options.expected && survey.recovered(false) < survey.recovered(true)))
        return 0;
    std::cerr << "Expected " << options.expected
              << " games to be recovered, and fewer with corrections off.\n";
    return 1;
}

} // namespace
} // namespace understudy::simulated

int main(int argc, char* argv[]) {
    using namespace understudy::simulated;
    Options options;
    CLI::App app("Teaches hidden games through the script protocol, and reports how many are recovered.");
    app.option_defaults()->always_capture_default();
    app.add_option("--games", options.games, "How many hidden games")->check(CLI::PositiveNumber);
    app.add_option("--seed", options.firstSeed, "The first game's seed");
    app.add_option("--corrections", options.corrections, "Whether the teacher rewinds")
        ->check(CLI::IsMember({"on", "off", "both"}));
    app.add_option("--patience", options.method.patienceTicks, "Ticks with nothing to show before it stops");
    app.add_option("--limit", options.method.mostDemonstrations, "Demonstrations after which it gives up");
    app.add_option("--threads", options.threads, "How many games at once")->check(CLI::Range(1, 256));
    app.add_option("--expect", options.expected,
                   "Fail unless so many are recovered, and fewer with corrections off");
    app.add_flag("--failures", options.failures, "Say where each game that was not recovered went wrong");
    app.add_flag("--verbose", options.verbose, "Tell the first game in full, and no other");
    CLI11_PARSE(app, argc, argv);
    if (!options.verbose)
        return runSurvey(options);
    tellOneGame(options);
}
