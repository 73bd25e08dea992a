#include "core/format/game_text.h"
#include "learning/levels/gan/training.h"
#include "tests/bench/levels/figures.h"

#include <CLI/CLI.hpp>
#include <fstream>
#include <iomanip>
#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    using namespace understudy;
    int rounds = levels::usualRounds;
    double seconds = 1;
    const std::map<std::string, std::function<void(const figures::Setting&)>> all{
        {"delivery", [](const figures::Setting& setting) { figures::delivery(setting, true); }},
        {"no-graph", [](const figures::Setting& setting) { figures::delivery(setting, false); }},
        {"waiting", figures::waiting},
        {"bases", figures::fromBases},
        {"network", [&](const figures::Setting& setting) { figures::network(setting, rounds); }},
        {"difficulty", figures::difficulty},
        {"agents", [&](const figures::Setting& setting) { figures::agents(setting, seconds); }}};
    std::string figure;
    std::string path;
    std::size_t count = 100;
    std::uint64_t seed = 1;
    CLI::App parser("Measures the level generators on a taught game.");
    parser.add_option("FIGURE", figure)->required()->check(CLI::IsMember(all));
    parser.add_option("GAME", path)->required()->check(CLI::ExistingFile);
    parser.add_option("--count", count, "Levels, runs or outputs")->check(CLI::PositiveNumber);
    parser.add_option("--seed", seed);
    parser.add_option("--rounds", rounds, "Of training");
    parser.add_option("--seconds", seconds, "For each bot on each level");
    CLI11_PARSE(parser, argc, argv);

    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const auto study = readGame(text.str()).and_then([](const Game& game) {
        return levels::Study::of(Rulebook(game), {}, {});
    });
    if (!study) {
        std::cerr << path << ": " << study.error().message << '\n';
        return 1;
    }
    std::cout << std::setprecision(3);
    all.at(figure)({**study, count, seed});
    return 0;
}
