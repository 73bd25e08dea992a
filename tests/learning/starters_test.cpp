#include "core/actions/verb.h"
#include "core/actions/wording.h"
#include "core/engine/tick.h"
#include "core/format/game_text.h"
#include "learning/teaching/advice/advice.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

void addStarterRows() {
    QTest::addColumn<QString>("name");
    for (const std::string& name : starterNames())
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
}

struct Played {
    /// The first that came, if any did.
    std::string question;
    /// Of every tick's world.
    quint64 hash = 0;
};

/// Starts again whenever the level ends.
Played playAtRandom(const Rulebook& rules, const Shared<Board>& level, int ticks) {
    const World start = World::begin(level, rules.game().kinds, rules.game().counters, 1);
    RandomPlayer player(rules.game(), 1);
    Played played;
    for (World world = start; ticks > 0; --ticks) {
        const TickResult result = tick(world, rules, player.next(world), {.ask = true, .list = false});
        if (result.question)
            return {describe(*result.question, rules.game()).text()};
        played.hash = (played.hash * 31) + result.world.hash();
        world = result.world.standing == Standing::Playing ? result.world : start;
    }
    return played;
}

/// The lesson with every drag redrawn by a hand that strays.
std::string unsteady(const std::string& lesson, unsigned seed) {
    std::mt19937 hand(seed);
    const auto stray = [&] { return (static_cast<double>(hand() % 501) / 1000) - 0.25; };
    std::string redrawn;
    for (const QByteArray& text : QByteArray::fromStdString(lesson).trimmed().split('\n')) {
        Json line = Json::parse(text.toStdString());
        if (line["do"] == "drag") {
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

/// Off the grid a height or a curve is as large as it was drawn, so no two hands give quite the same.
std::vector<Rule> withoutMeasures(std::vector<Rule> rules) {
    const auto clear = [](Action& action) {
        for (std::size_t index = 0; index < action.values.size(); ++index)
            if (const ParameterType type = action.verb->parameters()[index].type;
                type == ParameterType::Height || type == ParameterType::Speed || type == ParameterType::Curve)
                action.values[index] = 0;
    };
    for (Rule& rule : rules)
        for (Case& branch : rule.cases)
            for (Outcome& outcome : branch.outcomes)
                std::ranges::for_each(outcome, clear);
    return rules;
}

} // namespace

class StartersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBoardHasNoRulesAndItsLessonLeavesNothingMissing_data() { addStarterRows(); }
    void theBoardHasNoRulesAndItsLessonLeavesNothingMissing() {
        QFETCH(const QString, name);
        QVERIFY(starterBoard(name.toStdString()).rules.empty());
        // A puzzle cannot be lost, and Life is only watched.
        std::vector<Lack> lacks;
        if (name == "life")
            lacks = {Lack::Keys, Lack::WayToWin, Lack::WayToLose};
        else if (name == "sokoban")
            lacks = {Lack::WayToLose};
        QVERIFY(lacksOf(Rulebook(taughtStarter(name.toStdString()))) == lacks);
    }

    void randomPlayAsksOnlyWhatTheLessonAnswers_data() { addStarterRows(); }
    void randomPlayAsksOnlyWhatTheLessonAnswers() {
        QFETCH(const QString, name);
        const Rulebook rules(taughtStarter(name.toStdString()));
        const QMap<QString, std::size_t> mostShowings{
            {"breakout", 12}, {"goldrunner", 40}, {"platformer", 32}};
        QVERIFY(rules.game().demonstrations.size() <= mostShowings.value(name, 25));
        for (const Shared<Board>& level : rules.game().levels)
            QCOMPARE(playAtRandom(rules, level, 1500).question, "");
    }

    void playHasNotDrifted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<quint64>("hash");
        QTest::newRow("breakout") << "breakout" << 13965309433928825854ULL;
        QTest::newRow("pong") << "pong" << 1596435199863360499ULL;
        QTest::newRow("pacman") << "pacman" << 10141612987069565125ULL;
        QTest::newRow("sokoban") << "sokoban" << 16849098113727591248ULL;
        QTest::newRow("snake") << "snake" << 426149695467496870ULL;
        QTest::newRow("fruit") << "fruit" << 17209404846418962575ULL;
        QTest::newRow("moles") << "moles" << 11345238723099786914ULL;
        QTest::newRow("invaders") << "invaders" << 13558762555386780280ULL;
        QTest::newRow("frogger") << "frogger" << 11942852125484144042ULL;
        QTest::newRow("dungeon") << "dungeon" << 2903333260113943469ULL;
        QTest::newRow("boulders") << "boulders" << 10407131851906556020ULL;
        QTest::newRow("life") << "life" << 8789630784855516476ULL;
        QTest::newRow("goldrunner") << "goldrunner" << 3375440369359646069ULL;
        QTest::newRow("platformer") << "platformer" << 4696039629943286127ULL;
        QTest::newRow("racer") << "racer" << 14518285576450531393ULL;
        QTest::newRow("smooth-breakout") << "smooth-breakout" << 14517150087789563889ULL;
        QTest::newRow("smooth-pong") << "smooth-pong" << 17094275205728510325ULL;
        QTest::newRow("asteroids") << "asteroids" << 13122368960284116708ULL;
        QTest::newRow("flappy") << "flappy" << 11408474646414598814ULL;
    }
    void playHasNotDrifted() {
        QFETCH(const QString, name);
        QFETCH(const quint64, hash);
        const Rulebook rules(taughtStarter(name.toStdString()));
        if (rules.hasBodies() && QSysInfo::buildCpuArchitecture() != "x86_64")
            QSKIP("Box2D's floats round differently on another processor.");
        QCOMPARE(playAtRandom(rules, rules.game().levels.front(), 600).hash, hash);
    }

    void anUnsteadyHandTeachesTheSameRules_data() { addStarterRows(); }
    void anUnsteadyHandTeachesTheSameRules() {
        QFETCH(const QString, name);
        const Game board = starterBoard(name.toStdString());
        const Game taught = taughtStarter(name.toStdString());
        for (unsigned seed = 1; seed <= 2; ++seed)
            QVERIFY(withoutMeasures(
                        must(teach(board, unsteady(starterLesson(name.toStdString()), seed))).rules) ==
                    withoutMeasures(taught.rules));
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
            for (const QString field : {"kind", "subject", "other", "gone", "from", "to"}) {
                const auto spelled = [&](const Kind& kind) {
                    return QString(R"("%1": "%2")").arg(field, QString::fromStdString(kind.name));
                };
                lesson.replace(spelled(original[index]), spelled(board.kinds[index]));
            }
        }
        QVERIFY(must(teach(board, lesson.toStdString())).rules == taughtStarter(name.toStdString()).rules);
    }

    void itsWinningRecordingWins_data() { addStarterRows(); }
    void itsWinningRecordingWins() {
        QFETCH(const QString, name);
        if (name == "life")
            QSKIP("Life cannot be won.");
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
