#include "app/window/look/words.h"
#include "tests/app/window/pupil.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

#include "app/window/lesson/lesson_bar.h"
#include <QThreadPool>

namespace understudy {
namespace {

constexpr int longestGameFrames = 30 * 60 * ticksPerSecond;

void addStarterRows() {
    QTest::addColumn<QString>("title");
    for (const Starter& starter : starters())
        QTest::newRow(starter.name.c_str()) << textOf(starter.board.title);
}

void mashKeysToTheEnd(Maker& maker) {
    KeyMasher masher(keysOf(maker.session().game()), 1);
    for (int frame = 0; frame < longestGameFrames && maker.studio().playback().isMoving(); ++frame) {
        for (const KeyChange change : masher.next()) {
            if (change.down)
                maker.press(qtKeyOf(change.key));
            else
                maker.release(qtKeyOf(change.key));
        }
        maker.wait(1);
    }
}

} // namespace

class StarterGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLessonCanBeFollowedWithMouseAndKeys_data() { addStarterRows(); }
    void aLessonCanBeFollowedWithMouseAndKeys() {
        QFETCH(QString, title);
        Maker maker;
        maker.pickStarter(title, "Teach it");
        QVERIFY(maker.session().game().rules.empty());
        Pupil(maker).follow(starterLesson(QTest::currentDataTag()));
        const QStringList learned = maker.rules().split('\n');
        const QStringList scripted = rulesInWords(taughtStarter(QTest::currentDataTag())).split('\n');
        for (qsizetype rule = 0; rule < std::max(learned.size(), scripted.size()); ++rule)
            QCOMPARE(learned.value(rule), scripted.value(rule));
    }

    void pongIsPlayedToItsEnd() {
        Maker maker;
        maker.pickStarter("Pong", "Play it");
        QVERIFY(maker.sees("It's a game"));
        maker.type(Qt::Key_Space);
        mashKeysToTheEnd(maker);
        QCOMPARE(maker.state(), Playback::State::Ended);
        QVERIFY(showsWords(maker.stage(), "Play again"));
    }

    void anotherChoiceCallsOffAGameThatIsStillBeingLearned() {
        Maker maker;
        findButton(widgetNamed<StarterTile>(maker.window(), "Pong"), "Play it")->click();
        findButton(widgetNamed<StarterTile>(maker.window(), "Breakout"), "Teach it")->click();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(maker.sees("This game has no rules yet"));
    }

    void breakoutIsWonByFollowingTheBall() {
        Maker maker;
        maker.pickStarter("Breakout", "Play it");
        QVERIFY(maker.sees("it bounces off"));
        maker.type(Qt::Key_Space);
        for (int frame = 0; frame < longestGameFrames && maker.studio().playback().isMoving(); ++frame) {
            const Thing ball = maker.thing("ball");
            const int offset = ball.cell().x + ball.facing.x - maker.thing("paddle").cell().x;
            for (const auto& [key, wanted] :
                 {std::pair(Qt::Key_Left, offset < 1), std::pair(Qt::Key_Right, offset > 2)}) {
                if (wanted)
                    maker.press(key);
                else
                    maker.release(key);
            }
            maker.wait(1);
        }
        QVERIFY(showsWords(maker.stage(), "You win!"));
    }

    void watchingTeachesTheSameGame_data() { addStarterRows(); }
    void watchingTeachesTheSameGame() {
        QFETCH(QString, title);
        Maker maker;
        maker.pickStarter(title, "Watch it taught");
        maker.watchLesson();
        QVERIFY(maker.session().game() == taughtStarter(QTest::currentDataTag()));
        QCOMPARE(maker.state(), Playback::State::Paused);
        QVERIFY(!maker.clock().isRunning());
        QVERIFY(!maker.window().isWindowModified());
        QVERIFY(maker.sees("Your turn"));
    }

    void aLessonCanBePausedAndLeft() {
        Maker maker;
        maker.pickStarter("Breakout", "Watch it taught");
        maker.wait(1);
        QVERIFY(maker.sees("This board has no rules yet"));
        maker.watchLesson(1);
        Maker::click(*maker.window().findChild<LessonBar*>(), "Pause");
        QVERIFY(!maker.clock().isRunning());
        maker.click("Go on");
        QVERIFY(maker.clock().isRunning());

        const QString learned = maker.rules();
        maker.click("Let me try");
        QCOMPARE(maker.rules(), learned);
        maker.type(Qt::Key_Up);
        maker.waitForQuestion();
        QVERIFY(maker.sees("You pressed Up."));
    }
};

UNDERSTUDY_SUITE(StarterGamesTest)

} // namespace understudy

#include "starter_games_test.moc"
