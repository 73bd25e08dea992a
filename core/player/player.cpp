#include "core/player/player.h"

#include "core/actions/wording.h"
#include "core/engine/tick.h"
#include "core/player/pointing.h"

namespace understudy {
namespace {

/// A hand that is still firing when the level ends must not skip the screen that says so.
constexpr std::chrono::milliseconds deafAfterEnding(500);

} // namespace

Player::Player(Game game, Options options)
    : rules_(std::move(game)), seed_(options.seed), best_(options.best), toBeat_(options.best) {
    begin(0, {});
    screen_ = Screen::Title;
}

void Player::begin(std::size_t level, Carried carried) {
    level_ = level;
    carried_ = std::move(carried);
    // Each try has its own luck.
    world_ = endless_ ? beginLevel(endless_->current.board, rules_.game(), endless_->current.seed, carried_)
                      : beginLevel(rules_.game().levels.at(level_), rules_.game(), seed_++, carried_);
    screen_ = Screen::Ready;
    input_ = {};
    held_ = {};
    pacer_ = {};
    trouble_ = {};
    feedback_.clear();
    deafFor_ = {};
    isNewBest_ = false;
    shot_ = camera_.follow(world_, rules_, glide());
}

void Player::goEndless() {
    if (screen_ != Screen::Title && screen_ != Screen::GameWon && screen_ != Screen::GameOver)
        return;
    endless_ = Endless{};
    beginNextEndless(screen_ == Screen::GameWon ? carriedFrom(world_, rules_.game()) : Carried());
}

void Player::handOver(Shared<Board> board, std::uint64_t seed) {
    if (!endless_)
        return;
    endless_->next = Endless::Level{std::move(board), seed};
    if (screen_ == Screen::Waiting)
        beginNextEndless(carried_);
}

void Player::beginNextEndless(Carried carried) {
    if (!endless_ || !endless_->next) {
        carried_ = std::move(carried);
        screen_ = Screen::Waiting;
        return;
    }
    endless_->current = *endless_->next;
    endless_->next.reset();
    ++endless_->begun;
    begin(0, std::move(carried));
}

void Player::proceed() {
    switch (screen_) {
    case Screen::Title:
        screen_ = Screen::Ready;
        break;
    case Screen::Ready:
    case Screen::Playing:
    case Screen::Paused:
        screen_ = Screen::Playing;
        break;
    case Screen::LevelWon:
        if (endless_)
            beginNextEndless(carriedFrom(world_, rules_.game()));
        else
            begin(level_ + 1, carriedFrom(world_, rules_.game()));
        break;
    case Screen::Waiting:
        leave();
        break;
    case Screen::Lost:
    case Screen::Stuck:
    case Screen::GameWon:
    case Screen::GameOver:
        restart();
        break;
    }
}

void Player::pause() {
    for (const Key key : held_.oldestFirst())
        input_.keys.push_back({key, false});
    held_ = {};
    if (screen_ == Screen::Playing)
        screen_ = Screen::Paused;
}

void Player::restart() {
    if (screen_ == Screen::GameOver && endless_)
        goEndless();
    else if (screen_ == Screen::GameWon || screen_ == Screen::GameOver)
        begin(0, {});
    else if (screen_ != Screen::Title && screen_ != Screen::Waiting)
        begin(level_, carried_);
}

void Player::goTo(std::size_t level, std::uint64_t seed) {
    endless_.reset();
    pointer_.reset();
    seed_ = seed;
    begin(level, {});
}

void Player::leave() {
    if (world_.tick > 0)
        best_ = std::max(best_, score().value_or(0));
    toBeat_ = best_;
    if (std::exchange(endless_, std::nullopt) || world_.tick > 0 || level_ > 0 || screen_ == Screen::Stuck)
        begin(0, {});
    pause();
    screen_ = Screen::Title;
}

void Player::input(KeyChange change) {
    if (screen_ != Screen::Playing) {
        const bool waitsToPlay = screen_ == Screen::Ready || screen_ == Screen::Paused;
        if (change.down && (waitsToPlay || change.key == Key::Space) && !needsTime() &&
            screen_ != Screen::Waiting)
            proceed();
        if (screen_ != Screen::Playing || change.key == Key::Space)
            return;
    }
    if (change.down ? held_.press(change.key) : held_.release(change.key))
        input_.keys.push_back(change);
}

void Player::click(Cell at) {
    if (screen_ == Screen::Playing)
        input_.clicks.push_back(at);
}

void Player::stroke(std::span<const Spot> path) {
    if (screen_ == Screen::Ready)
        proceed();
    if (screen_ == Screen::Playing && !path.empty())
        input_.strokes.emplace_back(lineThrough(path));
}

void Player::advance(std::chrono::microseconds elapsed) {
    deafFor_ -= std::min(deafFor_, elapsed);
    if (screen_ == Screen::Playing)
        playTicks(pacer_.advance(elapsed));
}

void Player::playTicks(std::int64_t ticks) {
    for (; ticks > 0 && screen_ == Screen::Playing; --ticks)
        step();
    shot_ = camera_.follow(world_, rules_, glide());
}

void Player::step() {
    if (pointer_ && rules_.readsPointer())
        input_.pointer = pointOnBoard(*pointer_, world_);
    TickResult result = tick(world_, rules_, input_, {.list = false, .feedback = true});
    input_ = {};
    if (const Rule* runaway = rules_.game().rule(result.runaway)) {
        trouble_ = describeRunaway(*runaway, rules_.game());
        end(Screen::Stuck);
        return;
    }
    if (!result.feedback.isEmpty())
        feedback_.push_back(std::move(result.feedback));
    const World before = std::exchange(world_, std::move(result.world));
    if (world_.standing != Standing::Playing)
        end(screenAfter(before));
}

Player::Screen Player::screenAfter(const World& before) const {
    const std::size_t levels = rules_.game().levels.size();
    if (world_.standing == Standing::Won)
        return endless_ || level_ + 1 < levels ? Screen::LevelWon : Screen::GameWon;
    return (levels == 1 && !endless_) || ranOutBetween(before, world_, rules_.game()) ? Screen::GameOver
                                                                                      : Screen::Lost;
}

void Player::end(Screen screen) {
    screen_ = screen;
    deafFor_ = deafAfterEnding;
    const int reached = score().value_or(0);
    best_ = std::max(best_, reached);
    isNewBest_ = reached == best_ && reached > toBeat_;
    if (screen != Screen::LevelWon)
        toBeat_ = best_;
}

std::optional<int> Player::score() const {
    const Game& game = rules_.game();
    return isShown(CounterId::Score, world_, game)
               ? std::optional(world_.count(game.counters, CounterId::Score))
               : std::nullopt;
}

std::optional<double> Player::glide() const {
    return world_.standing == Standing::Playing ? std::optional(pacer_.glide()) : std::nullopt;
}

Frame Player::frame() const {
    Frame frame = frameOf(world_, rules_, glide());
    frame.shot = shot_;
    if (screen_ == Screen::Title) {
        frame.tallies.clear();
        frame.ink.reset();
    }
    return frame;
}

} // namespace understudy
