#include "core/model/lists.h"
#include "learning/teaching/cards/cards.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/support/games.h"
#include "tests/support/random_play.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <sstream>

namespace understudy {
namespace {

constexpr unsigned playSeeds = 100;
constexpr int ticksPerSeed = 10 * 60 * ticksPerSecond;

/// The baseline is what would be asked if no answer reached beyond its own pair of kinds.
Game withoutFamiliesOrWidening(const Game& taught) {
    const Rulebook rules(taught);
    Game narrow = taught;
    narrow.rules.clear();
    const auto kindsIn = [&](Group group) {
        std::vector<Group> kinds;
        for (KindId kind{}; numberOf(kind) < taught.kinds.size(); kind = idAfter(kind))
            if (rules.covers(group, kind))
                kinds.push_back(Group::of(kind));
        return kinds.empty() ? std::vector{group} : kinds;
    };
    for (Rule rule : taught.rules) {
        const Trigger wide = rule.trigger;
        for (const Group subject :
             wide.cause == Cause::Gone ? std::vector{wide.subject} : kindsIn(wide.subject))
            for (const Group other : kindsIn(wide.other)) {
                rule.trigger.subject = subject;
                rule.trigger.other = other;
                if (!narrow.ruleFor(rule.trigger))
                    narrow.rules.push_back(rule);
            }
    }
    return narrow;
}

void onEveryStarter(benchmark::internal::Benchmark* runs) {
    runs->DenseRange(0, static_cast<int>(starterNames().size()) - 1)->Iterations(1)->Unit(benchmark::kSecond);
}

void questions(benchmark::State& state, bool general) {
    const std::string name = starterNames().at(static_cast<std::size_t>(state.range()));
    state.SetLabel(name);
    const Game taught = general ? taughtStarter(name) : withoutFamiliesOrWidening(taughtStarter(name));
    std::size_t most = 0;
    std::size_t total = 0;
    for ([[maybe_unused]] auto each : state)
        for (unsigned seed = 1; seed <= playSeeds; ++seed) {
            const std::size_t asked = questionsInRandomPlay(taught, seed, ticksPerSeed).size();
            most = std::max(most, asked);
            total += asked;
        }
    state.counters["most"] = static_cast<double>(most);
    state.counters["mean"] = static_cast<double>(total) / playSeeds;
    if (general)
        state.counters["lesson"] = static_cast<double>(taught.demonstrations.size());
}
BENCHMARK_CAPTURE(questions, general, true)->Apply(onEveryStarter);
BENCHMARK_CAPTURE(questions, kindByKind, false)->Apply(onEveryStarter);

/// Each answer of a lesson, with the session as it stood just before Done.
std::vector<std::pair<Session, Command>> answersOf(const std::string& name) {
    std::vector<std::pair<Session, Command>> answers;
    Session session(starterBoard(name));
    std::istringstream lesson(starterLesson(name));
    for (std::string line; std::getline(lesson, line);) {
        const Command command = std::get<Command>(must(readRequest(line, session)).what);
        if (std::holds_alternative<command::Done>(command) ||
            std::holds_alternative<command::AcceptGuess>(command))
            answers.emplace_back(session, command);
        must(session.apply(command));
    }
    return answers;
}

/// Times every answer in Pacman's lesson: learning, the rest of the tick, and all the cards with their
/// other readings. The baseline skips the question instead, and so learns nothing.
void doneToRule(benchmark::State& state, bool learns) {
    using Clock = std::chrono::steady_clock;
    const std::vector<std::pair<Session, Command>> answers = answersOf("pacman");
    std::vector<double> seconds(answers.size());
    for ([[maybe_unused]] auto each : state) {
        double round = 0;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            Session session = answers[index].first;
            const Clock::time_point start = Clock::now();
            must(session.apply(learns ? answers[index].second : command::Skip{}));
            if (learns)
                benchmark::DoNotOptimize(cardsOf(session.rules()));
            const double took = std::chrono::duration<double>(Clock::now() - start).count();
            seconds[index] += took;
            round += took;
        }
        state.SetIterationTime(round / static_cast<double>(answers.size()));
    }
    state.counters["slowestAnswerMs"] =
        1000 * std::ranges::max(seconds) / static_cast<double>(state.iterations());
}
BENCHMARK_CAPTURE(doneToRule, pacman, true)->UseManualTime()->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(doneToRule, skipped, false)
    ->UseManualTime()
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace understudy
