#include "core/engine/tick.h"
#include "core/format/game_text.h"
#include "learning/teaching/advice.h"
#include "learning/teaching/protocol.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

void addStarterRows() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<int>("mostQuestions");
    QTest::addColumn<quint64>("hashAfterMashing");
    QTest::newRow("breakout") << "breakout" << 12 << 3395000805232813592ULL;
    QTest::newRow("pong") << "pong" << 12 << 14939207630650021098ULL;
    QTest::newRow("pacman") << "pacman" << 16 << 7800507478599421266ULL;
}

/// The lesson with every drag redrawn by a hand that strays.
std::string unsteady(const std::string& lesson, unsigned seed) {
    std::mt19937 hand(seed);
    const auto stray = [&] { return (static_cast<double>(hand() % 501) / 1000) - 0.25; };
    std::string redrawn;
    for (const QByteArray& text : QByteArray::fromStdString(lesson).trimmed().split('\n')) {
        Json line = Json::parse(text.toStdString());
        if (line.contains("path")) {
            const auto corners = line["path"].get<std::vector<std::array<double, 2>>>();
            line["path"] = Json::array({corners.front()});
            for (std::size_t leg = 1; leg < corners.size(); ++leg)
                for (int point = 1; point <= 10; ++point)
                    line["path"].push_back(
                        {std::lerp(corners[leg - 1][0], corners[leg][0], point / 10.0) + stray(),
                         std::lerp(corners[leg - 1][1], corners[leg][1], point / 10.0) + stray()});
        }
        redrawn += line.dump() + "\n";
    }
    return redrawn;
}

} // namespace

class StartersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBoardHasNoRulesAndItsLessonLeavesNothingMissing_data() { addStarterRows(); }
    void theBoardHasNoRulesAndItsLessonLeavesNothingMissing() {
        QFETCH(const QString, name);
        QVERIFY(starterBoard(name.toStdString()).rules.empty());
        QVERIFY(lacksOf(Rulebook(taughtStarter(name.toStdString()))).empty());
    }

    void randomPlayAsksOnlyWhatTheLessonAnswers_data() { addStarterRows(); }
    void randomPlayAsksOnlyWhatTheLessonAnswers() {
        QFETCH(const QString, name);
        QFETCH(const int, mostQuestions);
        const Game taught = taughtStarter(name.toStdString());
        QVERIFY(std::ssize(taught.demonstrations) <= mostQuestions);
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const std::size_t asked = questionsInRandomPlay(taught, seed, 3000).size();
            QVERIFY(asked >= 7 && asked <= taught.demonstrations.size());
        }
    }

    void playHasNotDrifted_data() { addStarterRows(); }
    void playHasNotDrifted() {
        QFETCH(const QString, name);
        QFETCH(const quint64, hashAfterMashing);
        const Rulebook rules(taughtStarter(name.toStdString()));
        World world = World::begin(rules.game().levels.front(), rules.game().kinds, rules.game().counters, 1);
        KeyMasher masher(keysOf(rules.game()), 1);
        for (int ticks = 0; ticks < 1000; ++ticks)
            world = tick(world, rules, {masher.next()}).world;
        QCOMPARE(quint64{world.hash()}, hashAfterMashing);
    }

    void anUnsteadyHandTeachesTheSameRules_data() { addStarterRows(); }
    void anUnsteadyHandTeachesTheSameRules() {
        QFETCH(const QString, name);
        const Game board = starterBoard(name.toStdString());
        const Game taught = taughtStarter(name.toStdString());
        for (unsigned seed = 1; seed <= 3; ++seed)
            QVERIFY(must(teach(board, unsteady(starterLesson(name.toStdString()), seed))).rules ==
                    taught.rules);
    }

    void otherNamesAndPicturesTeachTheSameRules_data() { addStarterRows(); }
    void otherNamesAndPicturesTeachTheSameRules() {
        QFETCH(const QString, name);
        Game board = starterBoard(name.toStdString());
        QString lesson = QString::fromStdString(starterLesson(name.toStdString()));
        const std::vector<Kind> original = board.kinds;
        // Each kind takes the next one's name and picture, with a mark so that no name is replaced twice.
        for (std::size_t index = 0; index < original.size(); ++index) {
            const Kind& next = original[(index + 1) % original.size()];
            board.kinds[index].name = next.name + " ñ";
            board.kinds[index].picture = next.picture;
            const auto spelled = [](const Kind& kind) {
                return QString(R"("kind": "%1")").arg(QString::fromStdString(kind.name));
            };
            lesson.replace(spelled(original[index]), spelled(board.kinds[index]));
        }
        QVERIFY(must(teach(board, lesson.toStdString())).rules == taughtStarter(name.toStdString()).rules);
    }

    void itsWinningRecordingWins_data() { addStarterRows(); }
    void itsWinningRecordingWins() {
        QFETCH(const QString, name);
        Teacher player(must(readGame(writeGame(taughtStarter(name.toStdString())))));
        const std::string recording = projectFile("boards/" + name.toStdString() + ".win");
        for (const QByteArray& line : QByteArray::fromStdString(recording).trimmed().split('\n')) {
            QCOMPARE(player.attempt(line.toStdString())["ok"], true);
            QCOMPARE(player.asked(), "");
        }
        QCOMPARE(player.reply()["outcome"], "won");
    }
};

UNDERSTUDY_SUITE(StartersTest)

} // namespace understudy

#include "starters_test.moc"
