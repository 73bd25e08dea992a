#include "learning/levels/workshop.h"

#include "learning/levels/gan/imagining.h"
#include "learning/levels/novelty.h"
#include "learning/playtest/survey/difficulty.h"

#include <condition_variable>
#include <map>
#include <thread>

namespace understudy::levels {
namespace {

constexpr std::size_t mostFailuresInARow = 24;

NewLevel rated(const Shared<Board>& board, const bots::Plan& proof, const Rulebook& rules,
               const std::stop_token& stop) {
    const bots::Challenge challenge(rules, board);
    return {board, proof, bots::difficultyOf(proof, challenge, bots::Guide(challenge, stop), [&] {
                return stop.stop_requested();
            })};
}

struct Product {
    Attempt attempt;
    /// If it passes.
    std::optional<NewLevel> level;
};

/// One thread's tools.
class Journeyman {
public:
    Journeyman(const Study& study, const Order& order, const std::stop_token& stop)
        : order_(order),
          surveyor_(order.usesGraph ? study.surveyor() : nullptr), bench_{study, surveyor_.get(), stop} {
        if (!order.model)
            return;
        Dice dice(0);
        network_.emplace(order.model->size, order.model->channels.size(), dice);
        network_->setWeights(order.model->weights);
    }

    Product make(std::size_t number) {
        Dice dice(Hasher().add(order_.seed).add(number).result());
        Product product{attemptWith(dice)};
        if (const Examination& last = product.attempt.last; last.passes() && last.trial.proof)
            product.level = rated(last.board, *last.trial.proof, bench_.study.rules(), bench_.stop);
        return product;
    }

private:
    Attempt attemptWith(Dice& dice) {
        Wish wish = order_.wish;
        if (!network_)
            return evolve(bench_, briefFor(bench_.study, wish, dice), order_.generations, dice);
        wish = {wish.difficulty, wish.size.value_or(order_.model->size)};
        const Brief brief = briefFor(bench_.study, wish, dice);
        const Layout terrain =
            imagined(*network_, Channels(bench_.study.habits()), order_.model->size, brief.size(), dice);
        return attemptFrom(terrain, bench_, brief, order_.generations, dice);
    }

    const Order& order_;
    std::unique_ptr<Surveyor> surveyor_;
    Bench bench_;
    std::optional<Network> network_;
};

/// Threads that work through the attempts, a few ahead of whoever takes them.
class Shift {
public:
    Shift(const Study& study, const Order& order) {
        const unsigned threads =
            order.threads > 0 ? order.threads : std::max(1U, std::thread::hardware_concurrency());
        lead_ = std::min(std::size_t{4} * threads, order.count + 1);
        while (threads_.size() < std::min<std::size_t>(threads, lead_))
            threads_.emplace_back([this, &study, &order](const std::stop_token& stop) {
                work(Journeyman(study, order, stop), stop);
            });
    }
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;
    ~Shift() { halt(); }

    /// The next in order. After a stop it is the next that was finished, until there is none.
    std::optional<Product> take(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [&] { return finished_.contains(taken_); });
        if (stop.stop_requested())
            halt();
        if (finished_.empty())
            return std::nullopt;
        ++taken_;
        changed_.notify_all();
        return std::move(finished_.extract(finished_.begin()).mapped());
    }

private:
    void halt() {
        for (std::jthread& thread : threads_)
            thread.request_stop();
    }

    void work(Journeyman journeyman, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [&] { return begun_ < taken_ + lead_; }) && !stop.stop_requested()) {
            const std::size_t number = begun_++;
            lock.unlock();
            Product product = journeyman.make(number);
            lock.lock();
            // One that was cut short may have been spared some of its checks.
            if (!stop.stop_requested())
                finished_.emplace(number, std::move(product));
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::size_t lead_ = 0;
    std::size_t begun_ = 0;
    std::size_t taken_ = 0;
    std::map<std::size_t, Product> finished_;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> threads_;
};

} // namespace

Tally makeLevels(const Study& study, const Order& order, const Listener& listener,
                 const std::stop_token& stop) {
    KnownLevels known;
    for (const auto* boards : {&study.rules().game().levels, &order.avoided})
        for (const Shared<Board>& board : *boards)
            known.add(*board);
    Shift shift(study, order);
    Tally tally;
    for (std::size_t failures = 0; tally.delivered < order.count && failures < mostFailuresInARow;
         ++failures) {
        std::optional<Product> product = shift.take(stop);
        if (!product)
            break;
        std::optional<NewLevel>& level = product->level;
        if (level)
            level->novelty = known.noveltyOf(*level->board);
        if (!level) {
            ++(product->attempt.last.isWon() ? tally.tooDirect : tally.unwon);
        } else if (level->novelty < leastNovelty) {
            ++tally.tooFamiliar;
        } else {
            known.add(*level->board);
            ++tally.delivered;
            failures = 0;
            if (listener.delivered)
                listener.delivered(*level);
        }
        if (listener.attempted)
            listener.attempted(product->attempt, tally);
    }
    return tally;
}

Sentence adviceOn(const Tally& tally) {
    if (tally.tooFamiliar >= std::max(tally.unwon, tally.tooDirect))
        return "The rest came out too like levels that there are already. Try another size, lock fewer "
               "cells, or draw "
               "a level with more in it.";
    if (tally.tooDirect > tally.unwon)
        return "The rest could be won without thinking. Try a larger size, or draw a level with something in "
               "the way.";
    return "The bots could not win the rest. Try an easier difficulty or another size, or lock fewer cells.";
}

std::optional<NewLevel> proved(const Shared<Board>& board, const bots::Plan& oldProof, const Rulebook& rules,
                               const std::stop_token& stop) {
    const bots::Challenge challenge(rules, board);
    const Trial trial = bots::wins(oldProof, challenge.start(), rules)
                            ? Trial{oldProof}
                            : tryWithTeam(challenge, moves::forMakersLevel, stop);
    return trial.proof ? std::optional(rated(board, *trial.proof, rules, stop)) : std::nullopt;
}

} // namespace understudy::levels
