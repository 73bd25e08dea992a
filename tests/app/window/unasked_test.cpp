#include "tests/app/window/pupil.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

void playWithNothingMoving(Maker& maker, std::int64_t ticks) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.click("Done");
    while (maker.session().tick() < ticks)
        maker.wait(1);
}

} // namespace

class UnaskedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsShownOutOfTheBlueGetsATimer() {
        Maker maker(toyGame({"@     ", "      "}));
        playWithNothingMoving(maker, 2 * ticksPerSecond);
        maker.click("Show something");
        maker.use("Delete", maker.thing("hero"));
        QVERIFY(findButton(maker.window(), "Done")->accessibleDescription().contains("2 seconds"));
        maker.click("Done");
        QCOMPARE(maker.session().game().rules.back().trigger.cause, Cause::Timer);
        QCOMPARE(pictureOf(maker.session().world(), maker.session().game()), "      |      ");
    }

    void aFallIsShownOnceAndKeepsGoing() {
        Maker maker(toyGame({" x  ", "    ", "    ", "    ", "####"}));
        playWithNothingMoving(maker, 10);
        maker.click("Show something");
        maker.drag(maker.thing("crate"), {0, 1});
        maker.click("Done, and keep going");
        maker.wait(3 * ticksPerSecond);
        QCOMPARE(maker.session().game().rules.back().trigger.cause, Cause::Pattern);
        QCOMPARE(maker.thing("crate").cell(), (Cell{1, 3}));
    }

    void showingNothingTeachesNothing() {
        Maker maker(court());
        maker.click("Show something");
        QVERIFY(!findButton(maker.window(), "Done")->isEnabled());
        maker.click("Never mind");
        QVERIFY(maker.session().game().rules.empty());
    }

    void eachCauseCanBePickedFromPictures_data() {
        QTest::addColumn<Trigger>("trigger");
        const Game game = court();
        const auto group = [&](const char* name) { return Group::of(game.kindNamed(name).value()); };
        QTest::newRow("a pair") << Trigger{Cause::Blocked, group("ball"), group("brick")};
        QTest::newRow("a key") << Trigger{.cause = Cause::Press, .key = Key::Up};
        QTest::newRow("a click") << Trigger{Cause::Click, group("brick")};
        QTest::newRow("time") << Trigger{.cause = Cause::Timer, .value = 90, .once = true};
        QTest::newRow("a count") << Trigger{.cause = Cause::Counter, .value = 5};
        QTest::newRow("none left") << Trigger{Cause::Gone, group("brick")};
        QTest::newRow("all covered") << Trigger{Cause::Covered, group("pit"), group("ball")};
        QTest::newRow("the edge") << Trigger{Cause::Edge, group("ball")};
    }
    void eachCauseCanBePickedFromPictures() {
        QFETCH(Trigger, trigger);
        Maker maker(court());
        Pupil(maker).perform(command::Imagine{trigger});
        QVERIFY(maker.sees("Let's pretend!"));
        maker.click("Win");
        maker.click("Done");
        QVERIFY2(maker.session().game().rules.back().trigger == trigger, qPrintable(maker.rules()));
    }
};

UNDERSTUDY_SUITE(UnaskedTest)

} // namespace understudy

#include "unasked_test.moc"
