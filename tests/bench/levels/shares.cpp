#include "learning/levels/gan/imagining.h"
#include "learning/levels/gan/training.h"
#include "learning/levels/novelty.h"
#include "tests/bench/levels/figures.h"

#include <iostream>
#include <sys/resource.h>

namespace understudy::figures {
namespace {

using namespace levels;

double medianOf(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return numbers.empty() ? 0 : numbers[numbers.size() / 2];
}

bool passesAsItIs(const Blueprint& blueprint, const Study& study, Surveyor* surveyor) {
    return (surveyor == nullptr || surveyor->appraise(blueprint.terrain, blueprint.things).passes()) &&
           examine(blueprint, study.palette(), surveyor, {}).passes();
}

void reportOn(const Order& order, const Study& study) {
    std::vector<NewLevel> made;
    std::vector<Attempt> attempts;
    const Stopwatch watch;
    const Tally tally =
        makeLevels(study, order,
                   {[&](const NewLevel& level) { made.push_back(level); },
                    [&](const Attempt& attempt, const Tally&) { attempts.push_back(attempt); }},
                   {});
    const double seconds = watch.seconds();
    const std::unique_ptr<Surveyor> surveyor = order.usesGraph ? study.surveyor() : nullptr;
    const auto count = [&](auto test) { return std::ranges::count_if(attempts, test); };
    std::vector<double> novelties;
    novelties.reserve(made.size());
    for (const NewLevel& level : made)
        novelties.push_back(level.novelty);
    const auto replays = [&](const NewLevel& level) {
        return bots::wins(level.proof, bots::Challenge(study.rules(), level.board).start(), study.rules());
    };
    std::cout << "attempts " << tally.attempts() << ", raw "
              << count([&](const Attempt& one) { return passesAsItIs(one.raw, study, surveyor.get()); })
              << ", repaired " << count([](const Attempt& one) { return one.first.passes(); })
              << ", after retries " << count([](const Attempt& one) { return one.last.passes(); })
              << ", delivered " << tally.delivered << ", proofs replayed "
              << std::ranges::count_if(made, replays) << "; novelty least "
              << (made.empty() ? 0 : std::ranges::min(novelties)) << ", median " << medianOf(novelties)
              << "; " << seconds / std::max(1.0, static_cast<double>(made.size())) << " s a level\n";
}

/// Each cell is one of the maker's, from anywhere.
Layout noiseLike(const Habits& habits, Size size, Dice& dice) {
    Layout layout(size);
    for (Tile& tile : layout.values())
        tile = dice.pick(dice.pick(habits.layouts()).values());
    return layout;
}

/// With no retry, and no mending by evolution.
void reportOnTerrain(const char* name, const Setting& setting, Size size,
                     const std::function<Layout(Dice&)>& draw) {
    const Study& study = setting.study;
    const std::unique_ptr<Surveyor> surveyor = study.surveyor();
    Dice dice(setting.seed);
    int raw = 0;
    int repaired = 0;
    double strange = 0;
    for (std::size_t output = 0; output < setting.count; ++output) {
        const Brief brief = briefFor(study, {.size = size}, dice);
        const Layout terrain = draw(dice);
        const Finished finished = finish(terrain, {study, surveyor.get()}, brief, dice);
        strange += Weave(study.habits().patterns(), brief.look, terrain).strangeSquares();
        raw += passesAsItIs(finished.raw, study, surveyor.get()) ? 1 : 0;
        const Examination examination = finished.isSound
                                            ? examine(finished.repaired, study.palette(), surveyor.get(), {})
                                            : Examination{};
        repaired += examination.passes() ? 1 : 0;
    }
    std::cout << name << ": of " << setting.count << ", raw " << raw << ", repaired " << repaired
              << "; strange squares in each " << strange / static_cast<double>(setting.count) << '\n';
}

} // namespace

void delivery(const Setting& setting, bool usesGraph) {
    reportOn({.count = setting.count, .seed = setting.seed, .usesGraph = usesGraph}, setting.study);
}

void waiting(const Setting& setting) {
    std::vector<double> seconds;
    for (std::uint64_t seed = setting.seed; seconds.size() < setting.count; ++seed) {
        const Stopwatch watch;
        makeLevels(*Study::of(setting.study.rules(), {}, {}).value(), {.seed = seed}, {}, {});
        seconds.push_back(watch.seconds());
    }
    std::cout << "median " << medianOf(seconds) << " s, slowest " << std::ranges::max(seconds) << " s\n";
}

void fromBases(const Setting& setting) {
    const Study& study = setting.study;
    KnownLevels known;
    for (const Shared<Board>& board : study.rules().game().levels)
        known.add(*board);
    const std::unique_ptr<Surveyor> surveyor = study.surveyor();
    std::vector<Shared<Board>> bases;
    for (const Blueprint& example : study.habits().examples())
        if (const Shared board(study.palette().write(example));
            tryWithTeam({study.rules(), board}, moves::forMakersLevel, {}).proof)
            bases.push_back(board);
    int passed = 0;
    int novel = 0;
    const Stopwatch watch;
    for (std::size_t run = 0; run < setting.count; ++run) {
        Dice dice(setting.seed + run);
        const Wish wish{.base = Base{bases.at(run % bases.size())}};
        const Examination last =
            evolve({study, surveyor.get()}, briefFor(study, wish, dice), usualGenerations, dice).last;
        passed += last.passes() ? 1 : 0;
        novel += last.passes() && known.noveltyOf(*last.board) >= leastNovelty ? 1 : 0;
    }
    std::cout << bases.size() << " bases, " << setting.count << " runs: " << passed << " pass, " << novel
              << " are novel too; " << watch.seconds() / static_cast<double>(setting.count) << " s a run\n";
}

void network(const Setting& setting, int rounds) {
    const Study& study = setting.study;
    const Stopwatch watch;
    const Model model = trained(newModel(study, setting.seed).value(), study,
                                {.rounds = rounds, .seed = setting.seed}, [](const Bulletin&) {}, {});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << rounds << " rounds at " << model.size.width << " x " << model.size.height << ": "
              << watch.seconds() << " s, " << usage.ru_maxrss / 1024 << " MB, " << model.spurned.size()
              << " spurned\n";
    Dice unused(0);
    Network net(model.size, model.channels.size(), unused);
    net.setWeights(model.weights);
    const Channels channels(study.habits());
    reportOnTerrain("network", setting, model.size,
                    [&](Dice& dice) { return imagined(net, channels, model.size, model.size, dice); });
    reportOnTerrain("random cells", setting, model.size,
                    [&](Dice& dice) { return noiseLike(study.habits(), model.size, dice); });
    reportOn({.count = setting.count, .seed = setting.seed, .model = Shared(model)}, study);
}

} // namespace understudy::figures
