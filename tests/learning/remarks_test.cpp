#include "core/format/game_text.h"
#include "learning/teaching/answering.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

constexpr auto eatsDot = "When the hero touches the dot, the dot disappears";

/// Right steps the hero, who has just touched the first dot.
Teacher heroAtADot(const Rows& rows = {"@ . . . . ."}) {
    Teacher teacher(toyGame(rows));
    teacher.start();
    teacher.teachKey("Right", "hero", {1, 0});
    teacher.play(20);
    teacher.nudge("Right");
    return teacher;
}

Teacher heroWhoAteADot() {
    Teacher teacher = heroAtADot();
    teacher.remove("dot");
    teacher.done();
    teacher.play(20);
    return teacher;
}

/// Steps twice, and returns what was heard and read: "coin;Hello;".
std::string remarksOnTheWay(Teacher& teacher) {
    std::string remarks;
    for (int step = 0; step < 2; ++step) {
        teacher.press("Right");
        teacher.release("Right");
        const Json reply = teacher.send("play", {{"ticks", 20}});
        for (const Json& sound : reply.value("sounds", Json::array()))
            remarks += sound["name"].get<std::string>() + ";";
        for (const Json& message : reply.value("messages", Json::array()))
            remarks += message["text"].get<std::string>() + ";";
    }
    return remarks;
}

/// The first dot is eaten, for a point. With a point, dots are left alone.
Teacher heroWhoEatsOnlyOne() {
    Teacher teacher = heroAtADot();
    teacher.remove("dot");
    teacher.send("count", {{"counter", "score"}, {"by", 1}});
    teacher.done();
    teacher.play(20);
    remarksOnTheWay(teacher);
    teacher.rewindTo("touch");
    teacher.done();
    teacher.play(5);
    return teacher;
}

/// With "Show something", or else with "That was wrong".
void showAlone(Teacher& teacher, bool unasked, const std::string& gesture, const Json& fields) {
    if (unasked)
        teacher.send("teach");
    else
        teacher.rewindTo("touch");
    teacher.send(gesture, fields);
    teacher.done();
}

bool outlastsSavingAndRelearning(Teacher& teacher) {
    const Game& game = teacher.session().game();
    const Game reread = must(readGame(writeGame(game)));
    const RuleId rule = teacher.session().latestRule();
    return reread == game &&
           must(relearned(reread, rule, {})).game.rule(rule)->cases == game.rule(rule)->cases;
}

std::string latestRuleText(Teacher& teacher) { return teacher.latestCard()["text"].get<std::string>(); }

} // namespace

class RemarksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundIsLearnedFromItsGestureAndToldInTheReply() {
        Teacher teacher = heroAtADot();
        teacher.send("sound", {{"name", "coin"}, {"say", "A caption"}});
        teacher.remove("dot");
        const Json reply = teacher.send("done");
        QCOMPARE(reply["sounds"], Json::array({{{"tick", reply["tick"]}, {"name", "coin"}}}));
        QCOMPARE(teacher.newestRule(), eatsDot + std::string(" and you hear “coin”."));
        teacher.play(20);
        QCOMPARE(remarksOnTheWay(teacher), "coin;");
        QVERIFY(outlastsSavingAndRelearning(teacher));
    }

    void aMessageIsLearnedWordForWordAndShownWithAnEnding() {
        Teacher teacher = heroAtADot();
        teacher.send("win");
        teacher.send("message", {{"text", "<b>{0}</b> é"}});
        const Json reply = teacher.send("done");
        QCOMPARE(reply["outcome"], "won");
        QCOMPARE(reply["messages"][0]["text"], "<b>{0}</b> é");
        QCOMPARE(teacher.newestRule(),
                 "When the hero touches the dot, the game says “<b>{0}</b> é” and you win.");
        QVERIFY(outlastsSavingAndRelearning(teacher));
    }

    void unknownSoundsAndBlankOrEndlessMessagesAreRefused() {
        Teacher teacher = heroAtADot();
        QVERIFY(teacher.refusalOf(R"({"do": "sound", "name": "moo"})").find("coin, jump") !=
                std::string::npos);
        QVERIFY(teacher.refusalOf(R"({"do": "message", "text": " "})").ends_with("cannot be empty"));
        const Json endless{{"do", "message"}, {"text", std::string(501, 'a')}};
        QVERIFY(teacher.refusalOf(endless.dump()).ends_with("500 letters"));
        QVERIFY(teacher.refusalOf(R"({"do": "dub", "case": 1, "sound": "pop"})").find("no case 1") !=
                std::string::npos);
    }

    void manyEventsInOneTickMakeOneSound() {
        Teacher teacher(toyGame({"oooo"}, R"([{"when": {"trigger": "start", "subject": "ball"},
            "then": [{"do": "sound", "name": "pop"}]}])"));
        QCOMPARE(teacher.send("play", {{"ticks", 1}})["sounds"].size(), 1U);
    }

    void goingBackIsSilentAndAReplayIsHeard() {
        Teacher teacher = heroWhoAteADot();
        teacher.send("dub", {{"sound", "coin"}});
        const std::int64_t before = teacher.session().tick();
        remarksOnTheWay(teacher);
        QVERIFY(!teacher.send("rewind", {{"tick", before}}).contains("sounds"));
        QCOMPARE(teacher.send("play", {{"ticks", 40}})["sounds"].size(), 1U);
    }

    void aCardAddsChangesAndRemovesASoundForGood() {
        Teacher teacher = heroWhoAteADot();
        for (const std::string sound : {"coin", "pop", ""}) {
            teacher.send("dub", {{"sound", sound}});
            QCOMPARE(remarksOnTheWay(teacher), sound.empty() ? "" : sound + ";");
            QVERIFY(outlastsSavingAndRelearning(teacher));
        }
        teacher.send("undo");
        QCOMPARE(teacher.newestRule(), eatsDot + std::string(" and you hear “pop”."));
    }

    void aCardRemovesASoundThatWasShown() {
        Teacher teacher = heroAtADot();
        teacher.remove("dot");
        teacher.send("sound", {{"name", "coin"}});
        teacher.done();
        teacher.send("dub", {{"sound", ""}});
        QCOMPARE(teacher.newestRule(), eatsDot + std::string("."));
        QVERIFY(outlastsSavingAndRelearning(teacher));
    }

    void aSoundShownAloneJoinsWhatTheRuleDoes() {
        for (const bool unasked : {false, true}) {
            Teacher teacher = heroWhoAteADot();
            showAlone(teacher, unasked, "sound", {{"name", "munch"}});
            QCOMPARE(latestRuleText(teacher), eatsDot + std::string(" and you hear “munch”."));
            QVERIFY(outlastsSavingAndRelearning(teacher));
        }
    }

    void anotherSoundShownAloneTakesTheOldOnesPlace() {
        for (const bool unasked : {false, true}) {
            Teacher teacher = heroWhoAteADot();
            teacher.send("dub", {{"sound", "coin"}});
            remarksOnTheWay(teacher);
            showAlone(teacher, unasked, "sound", {{"name", "pop"}});
            QCOMPARE(latestRuleText(teacher), eatsDot + std::string(" and you hear “pop”."));
            QVERIFY(outlastsSavingAndRelearning(teacher));
        }
    }

    void aLongMessageIsQuotedInPartAndShownWhole() {
        Teacher teacher = heroWhoAteADot();
        const std::string message = "a" + QString("é").repeated(400).toStdString();
        teacher.send("dub", {{"message", message}});
        QVERIFY(teacher.newestRule().ends_with("éé…”."));
        QCOMPARE(remarksOnTheWay(teacher), message + ";");
    }

    void aMessageShownAloneJoinsOnlyTheCaseThatHeld() {
        for (const bool unasked : {false, true}) {
            Teacher teacher = heroWhoEatsOnlyOne();

            showAlone(teacher, unasked, "message", {{"text", "Full"}});
            QCOMPARE(latestRuleText(teacher),
                     "When the hero touches the dot, if score is less than 1, the dot disappears "
                     "and 1 is added to score; otherwise the game says “Full”.");
            QVERIFY(outlastsSavingAndRelearning(teacher));
        }
    }

    void twoMessagesForOneEventFindTheirCondition() {
        Teacher teacher = heroAtADot();
        teacher.send("count", {{"counter", "score"}, {"by", 1}});
        teacher.send("message", {{"text", "First"}});
        teacher.done();
        teacher.play(20);
        remarksOnTheWay(teacher);
        teacher.rewindTo("touch");
        teacher.send("message", {{"text", "Again"}});
        teacher.done();
        teacher.play(20);
        QCOMPARE(remarksOnTheWay(teacher), "Again;");
        QCOMPARE(teacher.count("score"), 3);
        teacher.send("restart");
        QCOMPARE(remarksOnTheWay(teacher), "First;");
    }

    void aCopiedRuleKeepsItsSound() {
        Teacher teacher = heroWhoAteADot();
        teacher.send("dub", {{"sound", "coin"}});
        teacher.send("copy-rules", {{"from", "dot"}, {"to", "pit"}});
        QCOMPARE(teacher.newestRule(),
                 "When the hero touches the pit, the pit disappears and you hear “coin”.");
    }
};

UNDERSTUDY_SUITE(RemarksTest)

} // namespace understudy

#include "remarks_test.moc"
