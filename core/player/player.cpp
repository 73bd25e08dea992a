#include "core/player/player.h"

#include "core/actions/wording.h"
#include "core/engine/tick.h"

namespace understudy {

Player::Player(Game game, std::uint64_t seed) : rules_(std::move(game)), seed_(seed) { restart(); }

void Player::restart() {
    const Game& game = rules_.game();
    // Each try has its own luck.
    world_ = World::begin(game.levels.at(level_), game.kinds, game.counters, seed_++);
    input_ = {};
    pacer_ = {};
    started_ = false;
    trouble_ = {};
}

Player::Screen Player::screen() const {
    if (!trouble_.phrases().empty())
        return Screen::Stuck;
    if (world_.standing == Standing::Won)
        return level_ + 1 < rules_.game().levels.size() ? Screen::LevelWon : Screen::GameWon;
    if (world_.standing == Standing::Lost)
        return Screen::Lost;
    return started_ ? Screen::Playing : Screen::Ready;
}

void Player::proceed() {
    const Screen from = screen();
    if (from == Screen::LevelWon || from == Screen::GameWon)
        level_ = (level_ + 1) % rules_.game().levels.size();
    if (from != Screen::Ready && from != Screen::Playing)
        restart();
    started_ = true;
}

void Player::input(KeyChange change) {
    if (screen() == Screen::Playing)
        input_.keys.push_back(change);
}

void Player::click(Cell at) {
    if (screen() == Screen::Playing)
        input_.clicks.push_back(at);
}

void Player::advance(std::chrono::microseconds elapsed) {
    if (screen() != Screen::Playing)
        return;
    for (int due = pacer_.advance(elapsed); due > 0 && screen() == Screen::Playing; --due)
        step();
}

void Player::step() {
    TickResult result = tick(world_, rules_, input_, {.list = false});
    input_ = {};
    if (const Rule* runaway = rules_.game().rule(result.runaway))
        trouble_ = describeRunaway(*runaway, rules_.game());
    else
        world_ = std::move(result.world);
}

Frame Player::frame() const { return frameOf(world_, rules_, pacer_.glide()); }

} // namespace understudy
