#include "learning/levels/gan/imagining.h"
#include "learning/levels/gan/training.h"
#include "tests/learning/levels/making.h"
#include "tests/support/suite.h"

namespace understudy::levels {
namespace {

void ignoreBulletin(const Bulletin& /*bulletin*/) {}

std::string faultIn(const std::string& bytes) {
    const Result<Model> model = modelIn(bytes);
    return model ? "" : model.error().message;
}

/// A network with a model's weights.
struct Loaded {
    explicit Loaded(const Model& model) : network(model.size, model.channels.size(), dice) {
        network.setWeights(model.weights);
    }

    Dice dice{5};
    Network network;
};

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Study> study_ = studyOf(vaultGame());
    Model untrained_ = must(newModel(*study_, 1));
    Model tiny_;

    Model trainedFor(const Model& model, int rounds, std::vector<Shared<Board>> rejected = {}) const {
        return trained(model, *study_, {.rounds = rounds, .fewestLevels = 0, .rejected = std::move(rejected)},
                       ignoreBulletin, {});
    }

    /// Of 20 outputs: the squares that the maker never drew, and how many are sound once repaired.
    std::pair<int, int> qualityOf(const Model& model) const {
        Loaded loaded(model);
        const std::unique_ptr<Surveyor> surveyor = study_->surveyor();
        std::pair<int, int> quality;
        for (int output = 0; output < 20; ++output) {
            const Brief brief = briefFor(*study_, {.size = model.size}, loaded.dice);
            const Layout terrain =
                imagined(loaded.network, Channels(study_->habits()), model.size, model.size, loaded.dice);
            quality.first += Weave(study_->habits().patterns(), brief.look, terrain).strangeSquares();
            quality.second += finish(terrain, {*study_, surveyor.get()}, brief, loaded.dice).isSound ? 1 : 0;
        }
        return quality;
    }

private Q_SLOTS:
    void initTestCase() { tiny_ = trainedFor(untrained_, 900); }

    void aTinyModelBeatsTheUntrainedOne() {
        const auto [strangeBefore, soundBefore] = qualityOf(untrained_);
        const auto [strange, sound] = qualityOf(tiny_);
        qInfo("Strange squares: %d, from %d. Sound: %d, from %d.", strange, strangeBefore, sound,
              soundBefore);
        QVERIFY(strange * 3 < strangeBefore);
        QVERIFY(sound >= 15 && sound >= soundBefore);
    }

    void itsLevelsAreProvedAndTheSameOnAnyNumberOfThreads() {
        const auto made = [&](unsigned threads) {
            return levelsFrom(*study_, {.count = 3, .model = Shared(tiny_), .threads = threads});
        };
        const std::vector<NewLevel> alone = made(1);
        QCOMPARE(alone.size(), 3U);
        QVERIFY(std::ranges::equal(made(3), alone, {}, &NewLevel::board, &NewLevel::board));
        for (const NewLevel& level : alone)
            QVERIFY(bots::wins(level.proof, bots::Challenge(study_->rules(), level.board).start(),
                               study_->rules()));
    }

    void trainingStopsAndGoesOnFromItsFile() {
        std::stop_source stop;
        const auto stopAtOnce = [&](const Bulletin& bulletin) {
            QVERIFY(!bulletin.samples.empty() && bulletin.losses.generator > 0);
            stop.request_stop();
        };
        const Model stopped = trained(untrained_, *study_, {.fewestLevels = 0}, stopAtOnce, stop.get_token());
        QCOMPARE(stopped.rounds, 100);
        const Model read = must(modelIn(bytesOf(stopped)));
        QVERIFY(read == stopped);
        const Model resumed = trainedFor(read, 110);
        QCOMPARE(resumed.rounds, 110);
        QVERIFY(resumed.weights != stopped.weights && resumed == trainedFor(stopped, 110));
    }

    void fewLevelsAreEkedOutWithEvolvedOnes() {
        QCOMPARE(
            trained(untrained_, *study_, {.rounds = 1, .fewestLevels = 4}, ignoreBulletin, {}).evolved.size(),
            2U);
    }

    void theDiscriminatorLearnsFromWhatIsRejected() {
        const Shared<Board> disliked = levelsFrom(*study_, {}).at(0).board;
        const Channels channels(study_->habits());
        const Picture picture =
            channels.pictureOf(channels.stencilOf(study_->palette().read(*disliked).terrain));
        const auto opinionAfter = [&](std::size_t times) {
            return Loaded(trainedFor(tiny_, tiny_.rounds + 100, std::vector(times, disliked)))
                .network.opinionOf(picture);
        };
        QVERIFY(opinionAfter(Network::batch) < opinionAfter(0) - 0.5F);
    }

    void aDamagedModelIsRefused() {
        const std::string whole = bytesOf(untrained_);
        QCOMPARE(faultIn(whole), "");
        QCOMPARE(faultIn(""), "it is not a trained model");
        for (std::size_t place = 16; place < whole.size(); place += 1 + (place / 2)) {
            std::string changed = whole;
            changed[place] = static_cast<char>(changed[place] ^ 4);
            QCOMPARE(faultIn(changed), "the model is damaged");
            QCOMPARE(faultIn(whole.substr(0, place)), "the model is damaged");
        }
        Model shorter = untrained_;
        shorter.weights.pop_back();
        QVERIFY(!checkModel(shorter, study_->habits()));
    }

    void aModelIsForItsOwnKindsUnderAnyName() {
        Game renamed = vaultGame();
        renamed.kinds[numberOf(untrained_.channels.front().kind)].name = "hedge";
        QVERIFY(checkModel(untrained_, studyOf(renamed)->habits()));
        const Result<> other = checkModel(untrained_, studyOf(taughtStarter("goldrunner"))->habits());
        QVERIFY(!other);
        QCOMPARE(other.error().message, "the model was trained on other kinds than this game's levels have");
    }
};

UNDERSTUDY_SUITE(NetworkTest)

} // namespace understudy::levels

#include "network_test.moc"
