#include "tests/support/rule_text.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

/// The crate and the hero are physical. The hero walks and jumps, and a drawn line is five cells of brick.
Teacher fallingOnto(const Rows& rows) {
    const std::string rules =
        ruleList({upon(R"({"trigger": "press", "key": "Space"})",
                       R"({"do": "jump", "who": {"all": "hero"}, "height": 2, "from": "ground"})"),
                  onKey("Left", "hero", "steer", "left"),
                  upon(R"({"trigger": "stroke"})", R"({"do": "lay", "kind": "brick", "ink": 5})")});
    Teacher teacher(
        toyGame(rows, rules, R"({"crate": {"motion": "physical"}, "hero": {"motion": "physical"}})"));
    teacher.send("restart", {{"ask", false}});
    return teacher;
}

/// Shows it unasked, and returns the words for the cause that is found.
std::string causeFound(Teacher& teacher, const std::string& gesture, Json fields = Json::object()) {
    teacher.send("teach");
    teacher.send(gesture, std::move(fields));
    teacher.done();
    const std::string rule = teacher.newestRule();
    return rule.substr(0, rule.find(','));
}

} // namespace

class RestingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBodyThatLiesStillIsTheCauseHoweverLateThePause() {
        for (const int ticks : {80, 600}) {
            Teacher teacher = fallingOnto({" x ", "   ", "   ", "###"});
            teacher.play(ticks);
            QCOMPARE(causeFound(teacher, "lose"), "When the crate comes to rest");
            QCOMPARE(teacher.reply()["outcome"], "lost");
            teacher.send("restart", {{"ask", false}});
            teacher.play(30);
            QCOMPARE(teacher.reply()["outcome"], "playing");
            teacher.play(60);
            QCOMPARE(teacher.reply()["outcome"], "lost");
        }
    }

    void whatIsDoneToTheBodyItselfIsAboutItsRestToo() {
        Teacher teacher = fallingOnto({" x ", "   ", "   ", "###"});
        teacher.play(80);
        QCOMPARE(causeFound(teacher, "delete", {{"object", Teacher::one("crate")}}),
                 "When the crate comes to rest");
    }

    void landingOnSomethingUnusualIsMoreTellingThanLyingThere() {
        Teacher teacher = fallingOnto({" x ", "   ", " b ", "###"});
        teacher.play(80);
        QCOMPARE(causeFound(teacher, "lose"), "When the crate runs into the brick");
        QVERIFY(teacher.latestCard()["alternatives"].dump().find("comes to rest") != std::string::npos);
    }

    void whatHasLongLainStillDoesNotExplainSomethingElse() {
        Teacher teacher = fallingOnto({" x ", "   ", "   ", "###"});
        teacher.play(300);
        QCOMPARE(causeFound(teacher, "count", {{"counter", "score"}, {"by", 1}}), "Every 5 seconds");
    }

    void aPlayerWhoStandsStillIsNoCause() {
        Teacher teacher = fallingOnto({" @ ", "   ", " . ", "###"});
        teacher.play(80);
        QCOMPARE(causeFound(teacher, "win"), "When the hero touches the dot");
        teacher = fallingOnto({" @ ", "   ", "###"});
        teacher.play(300);
        QCOMPARE(causeFound(teacher, "lose"), "After 5 seconds");
    }

    void whySaysThatAJumpHadNoFooting() {
        Teacher teacher = fallingOnto({"   ", "   ", "   ", " @ ", "###"});
        const auto why = [&] {
            return teacher.send("why", {{"last", {{"trigger", "press"}}}})["why"]["conditions"];
        };
        teacher.play(5);
        teacher.tap("Space", 5);
        QCOMPARE(why(), Json::array({"The hero was on the ground."}));
        teacher.tap("Space", 1);
        QCOMPARE(why(), Json::array({"The hero was in the air."}));
    }

    void whySaysHowMuchInkWasLeft() {
        Teacher teacher = fallingOnto({"        ", "        ", "########"});
        for (const double y : {0.5, 1.5}) {
            teacher.send("stroke", {{"path", {{1, y}, {4.5, y}}}});
            teacher.play(1);
        }
        QCOMPARE(teacher.send("why", {{"last", {{"trigger", "stroke"}}}})["why"]["conditions"],
                 Json::array({"There was ink left for 1.5 cells."}));
    }
};

UNDERSTUDY_SUITE(RestingTest)

} // namespace understudy

#include "resting_test.moc"
