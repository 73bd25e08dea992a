#include "tests/support/moving_scenes.h"

#include "core/engine/gravity.h"
#include "core/engine/hash.h"
#include "core/engine/shapes.h"
#include "tests/support/games.h"
#include "tests/support/rule_text.h"

namespace understudy {

World startOf(const Rulebook& rules) {
    return World::begin(rules.game().levels.front(), rules.game().kinds, rules.game().counters, 1);
}

World played(World world, const Rulebook& rules, int ticks) {
    for (; ticks > 0; --ticks)
        world = tick(std::move(world), rules, {}, {.list = false}).world;
    return world;
}

Game heapOf(int bodies, bool stirred) {
    const std::size_t width = bodies > 100 ? 24 : 10;
    Rows rows;
    for (int placed = 0; placed < bodies;) {
        std::string row(width, ' ');
        for (std::size_t x = rows.size() % 2; x < width && placed < bodies;
             x += 1 + (scramble(static_cast<std::uint64_t>(placed)) % 4 / 3))
            row[x] = ++placed % 4 == 0 ? 'o' : 'x';
        rows.push_back("#" + row + "#");
    }
    rows.push_back("#" + std::string(width, ' ') + "#");
    rows.push_back((stirred ? "#   r" : "#    ") + std::string(width - 4, ' ') + "#");
    rows.emplace_back(width + 2, '#');
    return toyGame(
        rows,
        ruleList({when("start", "red", "",
                       moverDoes("loop", R"("curve": {"shape": "corners", "legs": [[3, 0], [-3, 0]]})"))}),
        R"({"crate": {"motion": "physical", "tumbles": true, "size": [0.9, 0.8]},
                       "ball": {"motion": "physical", "tumbles": true, "solid": true, "shape": "round", "size": [0.9, 0.9]},
                       "red": {"motion": "free", "shape": "round", "speed": 1}})");
}

Game longLevel(int cells) {
    // Ten cells, over and over. The first has the hero.
    const Rows stretch{"          ", "   ...    ", "   bbb    ", "          ",
                       "          ", "  g  g g #", "##########", "##########"};
    Rows rows(6, "");
    for (const std::string& row : stretch) {
        rows.emplace_back();
        for (int x = 0; x < cells; x += 10)
            rows.back() += row;
    }
    rows[7][4] = '@';
    return toyGame(
        rows,
        ruleList({onKey("Left", "hero", "steer", "left"), onKey("Right", "hero", "steer", "right"),
                  keyMakes("Space", "hero", "jump", R"("height": 1, "from": "ground")"),
                  startsGoing("ghost", "left"), bouncesOff("ghost", "wall"), bouncesOff("ghost", ""),
                  when("touch", "hero", "dot", R"({"do": "delete", "who": "other"},)" + scoring(1))}),
        R"({"hero": {"motion": "physical", "size": [0.8, 1]}, "ghost": {"motion": "physical", "waits": true, "speed": 2},
                       "camera": {"follows": "hero", "view": [26, 14]}})");
}

int shotsThatPass(Motion motion, int shots, std::uint64_t seed) {
    constexpr int wall = 8;
    Game game = toyGame(Rows(16, std::string(wall, ' ') + "#      "),
                        ruleList({bouncesOff("ball", "wall"), bouncesOff("ball", "")}));
    const KindId ball = game.kindNamed("ball").value();
    std::vector<Rulebook> variants;
    for (const Shape shape : {Shape::Box, Shape::Round})
        for (const int trim : {0, 500, limits::trim}) {
            Kind& kind = game.kinds[numberOf(ball)];
            kind.motion = motion;
            kind.shape = shape;
            kind.trim = {trim, trim};
            kind.stuff.weight = 0;
            kind.milliCellsPerSecond = limits::cellsPerSecond * milliCellsPerCell;
            variants.emplace_back(game);
        }
    const World empty = played(startOf(variants.front()), variants.front(), 1);
    const auto upTo = [&](Fixed most) {
        return static_cast<Fixed>(scramble(seed += Hasher::goldenRatio) % static_cast<std::uint64_t>(most));
    };
    int passed = 0;
    for (int shot = 0; shot < shots; ++shot) {
        const Rulebook& rules = variants[static_cast<std::size_t>(shot) % variants.size()];
        World world = empty;
        Scene scene(world, rules);
        Drive& drive = scene.wake(scene.add(ball, Point{upTo(fixedOf(wall - 1)), upTo(fixedOf(15))}))->drive;
        drive.headAlong(unitAt(upTo(fixedOf(140)) - fixedOf(70)));
        drive.pace = limits::fastestPace;
        scene.settle();
        bool beyond = false;
        for (int ticks = 0; ticks < (motion == Motion::Free ? 2 : 16); ++ticks) {
            world = played(std::move(world), rules, 1);
            beyond = beyond || world.thingsOf(ball).at(0).centre().x > fixedOf(wall);
        }
        passed += beyond ? 1 : 0;
    }
    return passed;
}

} // namespace understudy
