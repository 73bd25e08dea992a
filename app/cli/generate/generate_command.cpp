#include "app/cli/generate/generate_command.h"

#include "app/cli/count_of.h"
#include "app/cli/generate/contact_sheet.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_line.h"
#include "app/files/game_file.h"
#include "app/files/model_file.h"
#include "learning/editing/edit.h"

#include <QDir>
#include <QFileInfo>
#include <future>
#include <iostream>

namespace understudy {
namespace {

/// Minutes of work should not end in finding that there is nowhere to put it.
Result<> checkFolderOf(const std::string& path) {
    const QFileInfo file(QString::fromLocal8Bit(path));
    if (file.isDir())
        return refusal(path + ": it is a folder");
    if (!file.dir().exists())
        return refusal(path + ": there is no such folder");
    return {};
}

Result<std::optional<levels::Base>> baseIn(const Game& game, const GenerateRequest& request) {
    if (!request.base)
        return std::nullopt;
    const std::string number = std::to_string(*request.base + 1);
    if (*request.base >= game.levels.size())
        return refusal("there is no level " + number + "; the game has " +
                       std::to_string(game.levels.size()));
    const Shared<Board>& board = game.levels[*request.base];
    levels::Base base{board, levels::Mask(board->size)};
    for (const Area lock : request.locks) {
        if (!board->area().contains(lock))
            return refusal("a --lock reaches off level " + number + ", which is " +
                           std::to_string(board->size.width) + " by " + std::to_string(board->size.height));
        forEachCell(lock, [&](Cell cell) { base.locks[cell] = 1; });
    }
    return base;
}

class Generation {
public:
    Generation(const Game& game, QString gamePath, const GenerateRequest& request)
        : game_(game), gamePath_(std::move(gamePath)), request_(request), order_(request.order) {}

    Result<> run() {
        catchInterruption();
        const auto start = std::chrono::steady_clock::now();
        std::future<Result<>> working = std::async(std::launch::async, [this] { return make(); });
        while (working.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
            const std::chrono::duration<double> used = std::chrono::steady_clock::now() - start;
            if (isInterrupted() || (request_.seconds && used.count() >= *request_.seconds))
                stop_.request_stop();
        }
        progress_.clear();
        Result<> made = working.get();
        if (!made && !stop_.stop_requested())
            return made;
        return deliver();
    }

private:
    Problem named(const Problem& problem) const {
        return {QDir::toNativeSeparators(gamePath_).toStdString() + ": " + problem.message};
    }

    Result<> make() {
        progress_.show("trying the game's own levels", 0);
        if (game_.levels.size() + order_.count > limits::levels)
            return tl::make_unexpected(
                named({"a game has at most " + std::to_string(limits::levels) + " levels"}));
        const auto study = baseIn(game_, request_).and_then([&](const std::optional<levels::Base>& base) {
            order_.wish.base = base;
            return levels::Study::of(Rulebook(game_), base, stop_.get_token());
        });
        if (!study)
            return tl::make_unexpected(named(study.error()));
        if (const Result<> ready = request_.usesNetwork ? train(**study) : Result<>(); !ready)
            return ready;
        showMaking();
        tally_ = levels::makeLevels(**study, order_, {[this](const levels::NewLevel& level) { take(level); }},
                                    stop_.get_token());
        return {};
    }

    Result<> train(const levels::Study& study) {
        const QString path = modelPathOf(gamePath_);
        const auto kept = request_.retrains ? std::optional<levels::Model>() : loadModel(path, study);
        if (!kept)
            return refusal(kept.error().message + "; --retrain trains a new one in its place");
        const Result<levels::Model> first = *kept ? **kept : levels::newModel(study, order_.seed);
        if (!first)
            return tl::make_unexpected(named(first.error()));
        const auto keep = [&](const levels::Model& model) { return saveModel(model, path); };
        if (const Result<> saved = *kept ? Result<>() : keep(*first); !saved)
            return saved;
        const levels::Course course{
            .rounds = request_.rounds, .seed = order_.seed, .threads = order_.threads, .keep = keep};
        order_.model = Shared(levels::trained(
            *first, study, course, [this](const levels::Bulletin& bulletin) { showTraining(bulletin); },
            stop_.get_token()));
        if (*order_.model == *first)
            return {};
        progress_.clear();
        return keep(*order_.model).map([&] {
            std::cout << "The model has had "
                      << countOf(static_cast<std::size_t>(order_.model->rounds), "round") << ", and is in "
                      << QDir::toNativeSeparators(path).toStdString() << ".\n";
        });
    }

    void showTraining(const levels::Bulletin& bulletin) {
        if (bulletin.toBreed > 0) {
            progress_.show("breeding levels to train on. Ctrl-C stops.",
                           static_cast<double>(bulletin.bred) / static_cast<double>(bulletin.toBreed));
            return;
        }
        const QString losses = QString("%1 and %2")
                                   .arg(bulletin.losses.generator, 0, 'f', 2)
                                   .arg(bulletin.losses.discriminator, 0, 'f', 2);
        progress_.show("round " + std::to_string(bulletin.rounds) + ", losses " + losses.toStdString() +
                           ". Ctrl-C stops.",
                       static_cast<double>(bulletin.rounds) / request_.rounds);
    }

    void showMaking() {
        progress_.show(std::to_string(made_.size()) + " of " + countOf(order_.count, "level") +
                           ". Ctrl-C stops.",
                       static_cast<double>(made_.size()) / static_cast<double>(order_.count));
    }

    void take(const levels::NewLevel& level) {
        made_.push_back(level);
        progress_.clear();
        const Size size = level.board->size;
        std::cout << "Level " << game_.levels.size() + made_.size() << ": " << size.width << " x "
                  << size.height << ", difficulty " << level.difficulty << " of 10, won in "
                  << (bots::ticksOf(level.proof) + ticksPerSecond - 1) / ticksPerSecond << " s.\n"
                  << std::flush;
        showMaking();
    }

    Result<> write() const {
        edit::Import import;
        for (const levels::NewLevel& level : made_)
            import.boards.push_back(*level.board);
        return edited(game_, import).and_then([&](const Game& after) {
            return saveGame(after, QString::fromLocal8Bit(request_.out)).and_then([&]() -> Result<> {
                std::cout << "Added " << countOf(made_.size(), "level") << "; the game now has "
                          << countOf(after.levels.size(), "level") << ".\n";
                return request_.sheet.empty() ? Result<>() : saveContactSheet(game_, made_, request_.sheet);
            });
        });
    }

    Result<> deliver() const {
        if (const Result<> written = made_.empty() ? Result<>() : write();
            !written || made_.size() == order_.count)
            return written;
        const std::string cause = isInterrupted() ? "It was interrupted." : "The time ran out.";
        return tl::make_unexpected(
            named({"made " + std::to_string(made_.size()) + " of " + countOf(order_.count, "level") +
                   (made_.empty() ? ", and wrote nothing. " : ". ") +
                   (stop_.stop_requested() ? cause : levels::adviceOn(tally_).text())}));
    }

    const Game& game_;
    QString gamePath_;
    const GenerateRequest& request_;
    levels::Order order_;
    std::stop_source stop_;
    ProgressLine progress_;
    std::vector<levels::NewLevel> made_;
    levels::Tally tally_;
};

} // namespace

Result<> runGenerate(const Game& game, const QString& gamePath, const GenerateRequest& request) {
    return checkFolderOf(request.out)
        .and_then([&] { return request.sheet.empty() ? Result<>() : checkFolderOf(request.sheet); })
        .and_then([&] { return Generation(game, gamePath, request).run(); });
}

} // namespace understudy
