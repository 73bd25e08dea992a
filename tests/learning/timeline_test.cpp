#include "tests/learning/scenes.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// The hero has stepped right in ticks 2, 13 and 24, and play is at tick 34.
Teacher afterThreeSteps() {
    Teacher teacher = scenes::walker({"@     "});
    for (int steps = 0; steps < 3; ++steps)
        teacher.tap("Right");
    return teacher;
}

std::int64_t timelineEnd(Teacher& teacher) { return teacher.session().timeline().end(); }

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyMomentCanBeHadAgain() {
        Session session(taughtStarter("breakout"));
        must(session.apply(command::SetAsking{false}));
        KeyMasher masher(keysOf(session.game()), 3);
        std::vector<World> worlds{session.world()};
        while (worlds.size() < 500 && session.world().standing == Standing::Playing) {
            for (const KeyChange change : masher.next())
                must(session.apply(change));
            must(session.apply(command::Play{}));
            worlds.push_back(session.world());
        }
        QVERIFY(worlds.size() > 250);
        for (const std::size_t tick : {std::size_t{240}, {0}, {119}, {121}, {120}, worlds.size() - 1, {1}}) {
            must(session.apply(command::Seek{static_cast<std::int64_t>(tick)}));
            QVERIFY(session.world() == worlds[tick]);
        }
    }

    void playInThePastReplaysTheKeysAndThenGoesOn() {
        Teacher teacher = afterThreeSteps();
        const World present = teacher.session().world();
        const Json marks = teacher.send("marks", {{"from", 6}})["marks"];
        teacher.send("rewind", {{"tick", 5}});
        QCOMPARE(teacher.picture(), " @    ");
        QCOMPARE(teacher.send("play", {{"ticks", 29}})["events"][0]["id"], marks[0]["id"]);
        QVERIFY(teacher.session().world() == present);
        teacher.play(6);
        QCOMPARE(timelineEnd(teacher), 40);
    }

    void aNewKeyInThePastDropsWhatCameAfter() {
        Teacher teacher = afterThreeSteps();
        teacher.send("rewind", {{"tick", 12}});
        teacher.release("Right");
        QCOMPARE(timelineEnd(teacher), 34);
        teacher.tap("Left", 50);
        QCOMPARE(teacher.picture(), "@     ");
        QCOMPARE(timelineEnd(teacher), 63);
    }

    void aKeyThatWasDownInThePastDoesNotStick() {
        Teacher teacher = scenes::walker({"@        ", "         "});
        teacher.tap("Right", 0);
        teacher.play(40);
        teacher.send("rewind", {{"tick", 2}});
        teacher.tap("Down", 60);
        QCOMPARE(teacher.object("hero").cell(), (Cell{1, 1}));
    }

    void aClickIsReplayedToo() {
        Teacher teacher(toyGame({".. ."}));
        teacher.start();
        teacher.send("click", {{"at", {1, 0}}});
        teacher.playToQuestion();
        teacher.remove("dot");
        teacher.done();
        teacher.send("rewind", {{"tick", 0}});
        QCOMPARE(teacher.picture(), ".. .");
        teacher.play(2);
        QCOMPARE(teacher.picture(), ".  .");
    }

    void everyEventLeavesAMark() {
        Teacher teacher = scenes::rally();
        teacher.play(40);
        const Json marks = teacher.send("marks", {{"from", 2}})["marks"];
        QCOMPARE(marks.size(), 2U);
        QCOMPARE(marks[0].dump(),
                 R"({"id":3,"tick":31,"trigger":"blocked","kinds":["ball","wall"],"rule":3,"acted":true})");
        QCOMPARE(teacher.send("marks", {{"to", 1}})["marks"].size(), 2U);
    }

    void anEventReopensAsItWasAndSkippingKeepsThePresent() {
        Teacher teacher = scenes::rally();
        teacher.play(100);
        const World present = teacher.session().world();
        teacher.send("rewind", {{"event", 3}});
        QCOMPARE(teacher.asked(), "blocked ball wall");
        QCOMPARE(teacher.reply()["question"]["rule"], 3);
        QCOMPARE(teacher.picture(), "#   o#");
        QCOMPARE(teacher.count("score"), 0);
        teacher.rewindTo("start");
        teacher.send("skip");
        QVERIFY(teacher.session().world() == present);
    }

    void answeringAnEventOfThePastDropsWhatCameAfterUntilItIsUndone() {
        Teacher teacher = scenes::rally();
        teacher.play(100);
        const World present = teacher.session().world();
        teacher.send("rewind", {{"event", 3}});
        teacher.send("win");
        teacher.done();
        QCOMPARE(teacher.reply()["outcome"], "won");
        QCOMPARE(timelineEnd(teacher), 31);
        teacher.send("undo");
        QCOMPARE(teacher.asked(), "blocked ball wall");
        teacher.send("skip");
        QVERIFY(teacher.session().world() == present);
    }

    void anEventThatNeverAsksIsTaughtOnItsMark() {
        Teacher teacher = scenes::walker({"@~ ~ "});
        teacher.tap("Right");
        teacher.tap("Right");
        teacher.rewindTo("touch");
        QCOMPARE(teacher.asked(), "touch hero water");
        teacher.send("count", {{"counter", "score"}, {"by", 5}});
        teacher.done();
        QCOMPARE(teacher.picture(), " @ ~ ");
        teacher.play(10);
        teacher.tap("Right");
        teacher.tap("Right");
        QCOMPARE(teacher.count("score"), 10);
    }

    void thatWasWrongIsAboutTheLastThingThatARuleDid() {
        Teacher teacher(toyGame({"#o  ~#"}));
        teacher.start("ball", {1, 0});
        teacher.playToQuestion();
        teacher.drag("ball", {{-1, 0}});
        teacher.keepGoing();
        teacher.play(15);
        QCOMPARE(teacher.send("marks")["marks"].back()["trigger"], "separate");
        teacher.send("rewind", {{"last", true}});
        QCOMPARE(teacher.asked(), "blocked ball wall");
    }

    void thatWasWrongPrefersWhatAStepRanIntoToItsKeyHoweverLongAgo() {
        Teacher teacher = scenes::backAtTheDoor();
        teacher.send("skip");
        teacher.play(300);
        teacher.send("rewind", {{"last", true}});
        QCOMPARE(teacher.asked(), "blocked hero brick");
    }

    void aLostGameCanBeRewoundAndSaved() {
        Teacher teacher = scenes::walker({"@_"});
        teacher.nudge("Right");
        teacher.send("lose");
        teacher.done();
        QCOMPARE(teacher.reply()["outcome"], "lost");
        teacher.send("rewind", {{"last", true}});
        QCOMPARE(teacher.asked(), "touch hero pit");
        teacher.done();
        QCOMPARE(teacher.reply()["outcome"], "playing");
        QCOMPARE(teacher.picture(), " @");
    }

    void eachStretchKeepsTheRulesThatItWasPlayedUnder() {
        Teacher teacher = scenes::rally();
        teacher.send("tune", {{"dial", 0}, {"value", 100}});
        teacher.play(40);
        QCOMPARE(teacher.count("score"), 101);
        teacher.send("rewind", {{"tick", 0}});
        teacher.play(71);
        QCOMPARE(teacher.count("score"), 101);
        teacher.send("restart");
        QCOMPARE(timelineEnd(teacher), 0);
        teacher.play(71);
        QCOMPARE(teacher.count("score"), 200);
    }

    void anEditInThePastTakesEffectFromThere() {
        Teacher teacher = scenes::rally();
        teacher.play(40);
        teacher.send("rewind", {{"tick", 20}});
        teacher.send("tune", {{"dial", 0}, {"value", 100}});
        QCOMPARE(timelineEnd(teacher), 20);
        teacher.play(11);
        QCOMPARE(teacher.count("score"), 100);
        teacher.send("undo");
        QCOMPARE(timelineEnd(teacher), 71);
    }

    void somethingShownInThePastActsThereAndThen() {
        Teacher teacher(toyGame({".  ."}));
        teacher.start();
        teacher.play(299);
        teacher.send("rewind", {{"tick", 180}});
        teacher.send("teach");
        QCOMPARE(teacher.asked(), "unasked");
        QVERIFY(teacher.refusalOf(R"({"do": "done"})").starts_with("Show what should happen first."));
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.done();
        QCOMPARE(teacher.newestRule(), "Every 3 seconds, 1 is added to score.");
        QCOMPARE(teacher.count("score"), 1);
        QCOMPARE(timelineEnd(teacher), 181);
    }

    void whyNamesTheRuleTheConditionAndTheExample() {
        Teacher teacher = scenes::unlockedDoor();
        const Json card = teacher.latestCard();
        const Json blocked{{"last", {{"trigger", "blocked"}}}};
        const Json opened = teacher.send("why", blocked)["why"];
        QCOMPARE(opened["event"], "The hero ran into the brick.");
        QCOMPARE(opened["text"], card["text"]);
        QCOMPARE(opened["conditions"][0], "keys is at least 1: yes, it was 1.");
        QCOMPARE(opened["example"]["id"], card["examples"][1]["id"]);

        teacher.send("restart");
        teacher.tap("Right");
        const Json shut = teacher.send("why", blocked)["why"];
        QCOMPARE(shut["conditions"][0], "keys is at least 1: no, it was 0.");
        QCOMPARE(shut["example"]["text"], "The hero ran into the brick. You showed: nothing happens.");
    }

    void whySpeaksOfTheRuleAsItThenWas() {
        Teacher teacher = scenes::rally();
        const std::string words = teacher.newestRule();
        teacher.send("forget");
        QCOMPARE(teacher.send("why", {{"event", 3}})["why"]["text"], words);
    }

    void whySaysWhenThereWasNoRule() {
        Teacher teacher = scenes::walker({"@~"});
        teacher.tap("Right");
        const Json why = teacher.send("why", {{"last", {{"kind", "water"}}}})["why"];
        QCOMPARE(why["text"], "There was no rule for this, so nothing happened.");
        QVERIFY(why["rule"].is_null());
    }
};

UNDERSTUDY_SUITE(TimelineTest)

} // namespace understudy

#include "timeline_test.moc"
