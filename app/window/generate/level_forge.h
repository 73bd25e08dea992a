#pragma once

#include "app/window/generate/offers.h"
#include "learning/levels/gan/training.h"

namespace understudy {

/// Makes levels, and trains the game's model, on other threads and one thing at a time. The model is kept
/// beside the game, or here until the game has a file.
class LevelForge : public QObject {
    Q_OBJECT

public:
    enum class Work : std::uint8_t { None, Making, Training };

    LevelForge(Document& document, Offers& offers);

    /// It sets the order's seed, its model and what it avoids.
    void make(levels::Order order, bool usesNetwork);
    /// Up to so many rounds in all. A model that has had them already gets some more.
    void train(int rounds, bool afresh);
    /// What is done by then is kept.
    void stop() { job_.stop(); }

    Work work() const { return work_; }
    /// From 0 to 1.
    double progress() const { return progress_; }
    /// How it is going, or how it ended.
    const QString& status() const { return status_; }
    /// The last work could not be done.
    bool hasFailed() const { return hasFailed_; }
    /// Starting afresh would throw training away.
    bool hasModel() const;
    /// The last work found a model that it could not use.
    bool isModelRefused() const { return isModelRefused_; }

Q_SIGNALS:
    void changed();
    /// It cannot make levels with the network until that is trained; `status` says why.
    void trainingNeeded();
    void told(const understudy::levels::Bulletin& bulletin);

private:
    struct Errand;

    void begin(Work work, const std::optional<levels::Base>& base, std::function<void(const Errand&)> deed);
    void report(Work work, const QString& status, double progress = 0);
    void fail(const QString& why);
    void refuseModel(const Problem& why);
    void showMaking(const levels::Tally& tally, std::size_t count);
    void endMaking(const levels::Tally& tally, std::size_t count, bool isStopped);
    void endTraining(const Shared<levels::Model>& model, int rounds, const Result<QString>& savedTo);
    void showTraining(const levels::Bulletin& bulletin, int rounds);
    void followFile();

    Document& document_;
    Offers& offers_;
    Work work_ = Work::None;
    double progress_ = 0;
    QString status_;
    bool hasFailed_ = false;
    bool isModelRefused_ = false;
    /// The last that was trained here, and the file that it is in.
    Shared<levels::Model> model_;
    QString modelPath_;
    /// For the discriminator, at the next training.
    std::vector<Shared<Board>> spurned_;
    BackgroundJob job_;
};

} // namespace understudy
