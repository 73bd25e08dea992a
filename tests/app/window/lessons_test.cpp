#include "app/window/lesson/lesson_replay.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/app/window/pupil.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

Game oddBoard() {
    Game game = toyGame({"@ . .  .", "        ", "x       "});
    game.levels.push_back(game.levels.front());
    return game;
}

std::string everyCommand() { return projectFile("tests/app/window/samples/every-command.lesson"); }

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandCanBeGivenWithMouseAndKeys() {
        Maker maker(oddBoard());
        Pupil(maker).follow(everyCommand());
        QCOMPARE(maker.rules().split('\n'),
                 rulesInWords(must(teach(oddBoard(), everyCommand()))).split('\n'));
        QCOMPARE(maker.session().level(), 1U);
    }

    void everyCommandCanBeWatched() {
        Maker maker(oddBoard());
        new LessonReplay(maker.studio(), everyCommand(), maker.clock());
        maker.watchLesson();
        QVERIFY(maker.session().game() == must(teach(oddBoard(), everyCommand())));
    }

    void aLongWaitIsWoundForward() {
        Maker maker(oddBoard());
        new LessonReplay(maker.studio(),
                         R"({"do": "asking", "ask": false})"
                         "\n"
                         R"({"do": "play", "ticks": 20000})",
                         maker.clock());
        maker.wait(20 * ticksPerSecond);
        QCOMPARE(maker.session().tick(), 20000);
    }

    void aLineThatIsRefusedEndsTheLessonAndSaysWhy() {
        Maker maker(oddBoard());
        new LessonReplay(maker.studio(), R"({"do": "win"})", maker.clock());
        maker.watchLesson();
        QVERIFY(maker.sees("No question is open"));
    }
};

UNDERSTUDY_SUITE(LessonsTest)

} // namespace understudy

#include "lessons_test.moc"
