#include "core/model/fixed.h"
#include "learning/levels/chance.h"
#include "learning/playtest/agents/simple_agents.h"
#include "learning/playtest/goals/compass.h"
#include "learning/playtest/planner/planner.h"
#include "learning/playtest/playtest.h"
#include "learning/playtest/roster.h"
#include "learning/playtest/search/a_star.h"
#include "learning/playtest/survey/perils.h"
#include "tests/bench/levels/figures.h"

#include <cmath>
#include <iostream>
#include <numeric>

namespace understudy::figures {
namespace {

std::vector<levels::NewLevel> levelsAt(int difficulty, std::size_t count, const Setting& setting) {
    std::vector<levels::NewLevel> made;
    levels::makeLevels(setting.study,
                       {.wish = {difficulty},
                        .count = count,
                        .seed = (setting.seed * 100) + static_cast<unsigned>(difficulty)},
                       {[&](const levels::NewLevel& level) { made.push_back(level); }}, {});
    return made;
}

/// Ties share their ranks.
std::vector<double> ranksOf(const std::vector<double>& numbers) {
    std::vector<double> ranks;
    ranks.reserve(numbers.size());
    for (const double number : numbers)
        ranks.push_back(static_cast<double>(
                            std::ranges::count_if(numbers, [&](double other) { return other < number; })) +
                        (static_cast<double>(std::ranges::count(numbers, number) - std::ssize(numbers)) / 2));
    return ranks;
}

/// Spearman's.
double rankCorrelationOf(const std::vector<double>& first, const std::vector<double>& second) {
    const std::vector<double> a = ranksOf(first);
    const std::vector<double> b = ranksOf(second);
    const auto dotOf = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    return dotOf(a, b) / std::sqrt(dotOf(a, a) * dotOf(b, b));
}

/// Draws two lines at a whim, the first under the player, and then taps every key.
class Scribbler final : public bots::Agent {
public:
    explicit Scribbler(std::uint64_t go) : dice_(go) {}

    std::optional<bots::Act> decide(const bots::Situation& situation) override {
        const bots::Repertoire& repertoire = situation.challenge.repertoire();
        const Area board = situation.world.area();
        const std::size_t decision = decisions_++;
        if (decision >= 2)
            return decision - 2 < repertoire.keys.size()
                       ? bots::Act{.tapped = {repertoire.keys[decision - 2]}}
                       : bots::Act{};
        const Area player = repertoire.playerIn(situation.world).value_or(Thing{}).area();
        const Cell to = levels::anyCellIn(board, dice_);
        const Cell under{to.x < player.at.x ? player.right() : player.at.x, player.bottom() + 1};
        return bots::Act{.stroke =
                             Shared(Line{Point::of(decision == 0 ? under : levels::anyCellIn(board, dice_)),
                                         Point::of(to)})};
    }

private:
    bots::Dice dice_;
    std::size_t decisions_ = 0;
};

/// The share of the level that is still to do, on average, when the agent is first harmed or has had a
/// minute.
double shortfallOf(const bots::AgentMaker& maker, const bots::Challenge& challenge) {
    constexpr int goes = 60;
    const bots::Guide guide(challenge);
    bots::Compass compass(challenge, guide);
    while (!compass.prepare()) {
    }
    const bots::Perils perils(challenge.rules());
    const int whole = compass.estimate(challenge.start()).total();
    double sum = 0;
    for (std::uint64_t go = 0; go < goes; ++go) {
        const std::unique_ptr<bots::Agent> agent = maker(go);
        int left = whole;
        for (World world = challenge.start(); agent && world.standing == Standing::Playing &&
                                              world.tick < 60 * ticksPerSecond &&
                                              perils.livesIn(world) >= perils.livesIn(challenge.start());) {
            left = std::min(left, compass.estimate(world).total());
            if (const std::optional<bots::Act> act = agent->decide({challenge, world}))
                challenge.play(world, *act);
            left = world.standing == Standing::Won ? 0 : left;
        }
        sum += left;
    }
    return sum / goes / std::max(1, whole);
}

/// The steps that plain A* takes to win, up to a limit.
double effortOf(const bots::Challenge& challenge) {
    constexpr int mostSteps = 2'000'000;
    const bots::Guide guide(challenge);
    const std::unique_ptr<bots::Solver> search = bots::aStarSearch(challenge, guide);
    int steps = 1;
    while (steps < mostSteps && !search->step())
        ++steps;
    return steps;
}

/// By an agent that suits the game, and is no part of the team that proves levels.
double troubleWith(const bots::Challenge& challenge) {
    if (challenge.repertoire().draws)
        return shortfallOf([](std::uint64_t go) { return std::make_unique<Scribbler>(go); }, challenge);
    return bots::runsByItself(challenge.rules()) ? shortfallOf(bots::reactiveAgents(challenge), challenge)
                                                 : effortOf(challenge);
}

} // namespace

void difficulty(const Setting& setting) {
    std::vector<double> asked;
    std::vector<double> rated;
    std::vector<double> troubles;
    std::vector<double> steps;
    std::vector<double> means;
    for (int wanted = levels::Wish::easiest; wanted <= levels::Wish::hardest; ++wanted) {
        const std::vector<levels::NewLevel> made =
            levelsAt(wanted, setting.count / levels::Wish::hardest, setting);
        steps.push_back(wanted);
        means.push_back(0);
        for (const levels::NewLevel& level : made) {
            asked.push_back(wanted);
            rated.push_back(level.difficulty);
            troubles.push_back(troubleWith({setting.study.rules(), level.board}));
            means.back() += troubles.back() / static_cast<double>(made.size());
        }
        std::cout << means.back() << ' ' << std::flush;
    }
    std::cout << '\n'
              << asked.size() << " levels; rank correlation with the agent's trouble "
              << rankCorrelationOf(asked, troubles) << ", with its means " << rankCorrelationOf(steps, means)
              << ", and with the playtest's rating " << rankCorrelationOf(asked, rated) << '\n';
}

void agents(const Setting& setting, double seconds) {
    for (const int wanted : {1, 4, 7, 10}) {
        const std::vector<levels::NewLevel> made = levelsAt(wanted, setting.count, setting);
        std::cout << "difficulty " << wanted << ", of " << made.size() << ':';
        for (const bots::BotCard& card : bots::roster()) {
            bots::Playtester tester({.seconds = seconds, .bot = card.bot, .survey = false});
            std::cout << ' ' << card.name << ' '
                      << std::ranges::count_if(
                             made,
                             [&](const levels::NewLevel& level) {
                                 return tester.attempt({setting.study.rules(), level.board}).verdict ==
                                        bots::Verdict::Winnable;
                             })
                      << std::flush;
        }
        std::cout << '\n';
    }
}

} // namespace understudy::figures
