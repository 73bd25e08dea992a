#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "tests/support/mouse_games.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

#include <cmath>

namespace understudy {
namespace {

void drawStroke(Teacher& teacher, const std::string& path) {
    teacher.send("stroke", {{"path", Json::parse(path)}});
}

double inkOnBoard(Teacher& teacher) {
    const Session& session = teacher.session();
    return realOf(inkUsed(session.game().kindNamed("wall").value_or(KindId{}), session.world()));
}

Json stateOfKind(Teacher& teacher, const std::string& kind) {
    const Json* found =
        findIf(teacher.send("state")["objects"], [&](const Json& object) { return object["kind"] == kind; });
    return found ? *found : Json();
}

/// Goes back to the start, and says whether the replay passes through the same worlds.
bool replaysAs(const std::vector<std::uint64_t>& hashes, Teacher& teacher) {
    teacher.send("rewind", {{"tick", 0}});
    return allOf(hashes, [&](std::uint64_t hash) {
        teacher.play(1);
        return teacher.session().world().hash() == hash;
    });
}

double highestWithin(int ticks, Teacher& teacher) {
    double top = realOf(teacher.object("hero").position.y);
    for (int tick = 0; tick < ticks; ++tick) {
        teacher.play(1);
        top = std::min(top, realOf(teacher.object("hero").position.y));
    }
    return top;
}

} // namespace

class PlayerInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStrokeIsSeenByTheNextTick() {
        Teacher teacher(inkGame(30));
        drawStroke(teacher, "[[2, 5], [8, 5]]");
        QCOMPARE(inkOnBoard(teacher), 0.0);
        teacher.play(1);
        QVERIFY(std::abs(inkOnBoard(teacher) - 6) < 0.05);
        const Json piece = stateOfKind(teacher, "wall");
        QCOMPARE(piece["y"], 4.5);
        QCOMPARE(piece["angle"], 0);
        QVERIFY(piece["length"] > 0);
    }

    void anUntaughtStrokeAsksOnce() {
        Teacher teacher(toyGame({"o    "}));
        teacher.start();
        drawStroke(teacher, "[[1.5, 0.5], [4, 0.5]]");
        QCOMPARE(teacher.playToQuestion(5), "stroke");
        QCOMPARE(teacher.reply()["question"]["at"].dump(), "[1.5,0.5]");
        teacher.done();
        drawStroke(teacher, "[[1, 0], [3, 1]]");
        QCOMPARE(teacher.playToQuestion(5), "");
    }

    void linesAndThePointerReplayExactly() {
        for (const Game& game : {inkGame(30), pointerGame()}) {
            Teacher teacher(game);
            teacher.send("restart", {{"ask", false}});
            std::vector<std::uint64_t> hashes(300);
            for (int tick = 0; tick < std::ssize(hashes); ++tick) {
                teacher.send("pointer", {{"at", {10 + (12 * std::sin(tick / 9)), 1.3}}});
                if (tick % 70 == 50)
                    teacher.send("stroke", {{"path", {{3, tick / 40.0}, {5.5, 9}}}});
                teacher.play(1);
                hashes[static_cast<std::size_t>(tick)] = teacher.session().world().hash();
            }
            QVERIFY(replaysAs(hashes, teacher));
            for (const std::size_t tick : {251U, 120U, 121U, 7U}) {
                teacher.send("rewind", {{"tick", tick}});
                QCOMPARE(teacher.session().world().hash(), hashes[tick - 1]);
            }
        }
    }

    void aPaddleFollowsThePointerUntilARestart() {
        Teacher teacher(pointerGame());
        teacher.send("pointer", {{"at", {12.25, 0}}});
        teacher.play(30);
        QCOMPARE(stateOfKind(teacher, "paddle")["x"], 10.75);
        teacher.send("restart");
        teacher.play(30);
        QCOMPARE(stateOfKind(teacher, "paddle")["x"], 0);
    }

    void onlyAPointerThatIsReadAndHasMovedIsRecorded() {
        for (const bool isRead : {true, false}) {
            Teacher teacher(isRead ? pointerGame() : inkGame(5));
            teacher.send("pointer", {{"at", {-40, 1}}});
            teacher.play(5);
            const Timeline& timeline = teacher.session().timeline();
            QCOMPARE(timeline.recorded(1).input.pointer.has_value(), isRead);
            QVERIFY(timeline.recorded(2).input.isEmpty());
            teacher.send("rewind", {{"tick", 0}});
            teacher.send("pointer", {{"at", {9, 1}}});
            QCOMPARE(timeline.end(), isRead ? 0 : 5);
        }
    }

    void aNewLineDropsWhatCameAfter() {
        Teacher teacher(inkGame(30));
        teacher.play(10);
        drawStroke(teacher, "[[2, 5], [8, 5]]");
        teacher.play(10);
        teacher.send("rewind", {{"tick", 5}});
        drawStroke(teacher, "[[2, 7], [4, 7]]");
        teacher.play(20);
        QVERIFY(std::abs(inkOnBoard(teacher) - 2) < 0.05);
    }

    void oddStrokesDoNoHarm() {
        Rows rows(8, std::string(12, ' '));
        rows[0][5] = 'o';
        Teacher teacher(toyGame(
            rows, ruleList({upon(R"({"trigger": "stroke"})", R"({"do": "lay", "kind": "wall", "ink": 60})")}),
            R"({"ball": {"motion": "physical", "shape": "round"}})"));
        for (const char* path :
             {"[[5, 5]]", "[[5, 5], [5, 5], [5, 5]]", "[[5, 5], [5.00001, 5]]",
              "[[2, 2], [9, 7], [9, 2], [2, 7], [2, 2]]", "[[3, 4], [8, 4], [3, 4], [8, 4]]",
              "[[-4096, -4096], [4096, 4096], [-4096, 4096]]", "[[4, 0.5], [7, 0.5]]",
              "[[-9, -9], [-3, -3]]"}) {
            teacher.send("restart", {{"ask", false}});
            drawStroke(teacher, path);
            teacher.play(45);
            QVERIFY2(inkOnBoard(teacher) <= 60.01, path);
        }
    }

    void badStrokesAreRefusedAndChangeNothing() {
        Teacher teacher(inkGame(30));
        teacher.play(5);
        teacher.send("rewind", {{"tick", 2}});
        for (const std::string path :
             {"[]", "[[1]]", "[[NaN, 1]]", "[[1e999, 1]]", "[[1, 1], [1e30, 1]]", "[[null, 1]]", "7"}) {
            QVERIFY(!teacher.refusalOf(R"({"do": "stroke", "path": )" + path + "}").empty());
            QVERIFY(!teacher.refusalOf(R"({"do": "pointer", "at": )" + path + "}").empty());
        }
        Session& session = teacher.session();
        const Spot nowhere{std::nan(""), 1};
        QVERIFY(!session.apply(command::Pointer{nowhere}));
        QVERIFY(!session.apply(command::Stroke{{{1, 1}, nowhere}}));
        QVERIFY(!session.apply(command::Stroke{}));
        QCOMPARE(session.apply(command::Stroke{std::vector<Spot>(100'000)}).error().message,
                 "A stroke needs from 1 to 20000 points.");
        QCOMPARE(session.timeline().end(), 5);
    }

    void theJumpJustTaughtIsWholeAndReplaysSo() {
        Teacher teacher(jumpingGame(4));
        teacher.play(10);
        const double floor = realOf(teacher.object("hero").position.y);
        teacher.tap("Space", 1);
        QVERIFY(floor - highestWithin(60, teacher) < 3);

        teacher.press("Z");
        teacher.release("Z");
        QCOMPARE(teacher.playToQuestion(1), "press");
        teacher.drag("hero", {{0, -4}});
        teacher.done();
        const std::int64_t taughtAt = teacher.session().tick();
        const double top = highestWithin(60, teacher);
        QVERIFY(std::abs(floor - top - 4) < 0.2);
        teacher.send("rewind", {{"tick", taughtAt - 1}});
        QCOMPARE(highestWithin(61, teacher), top);
    }

    void thatWasWrongPassesOverWhatOnlyDrifts() {
        Teacher teacher(
            toyGame({"o #b  ", "."},
                    ruleList({startsGoing("ball", "right"), when("click", "dot", "", scoring(1)),
                              when("blocked", "ball", "wall", R"({"do": "pass-through", "who": "mover"})")}),
                    R"({"ball": {"motion": "free"}})"));
        teacher.send("restart", {{"ask", false}});
        teacher.send("click", {{"at", {0, 1}}});
        teacher.play(15);
        QCOMPARE(teacher.reply()["events"].back()["trigger"], "blocked");
        QCOMPARE(teacher.send("rewind", {{"last", true}})["question"]["trigger"], "click");
    }

    void underACameraThatWasWrongIsAboutThePlayer() {
        for (const bool scrolls : {true, false}) {
            Game game = toyGame(
                {"o   #", "@.   "},
                ruleList({startsGoing("ball", "right"), bouncesOff("ball", "wall"),
                          onKey("Right", "hero", "step", "right"), when("touch", "hero", "dot", scoring(1))}),
                R"({"ball": {"motion": "free"}})");
            game.presentation.follows = scrolls ? game.kindNamed("hero") : std::nullopt;
            Teacher teacher(game);
            teacher.send("restart", {{"ask", false}});
            teacher.tap("Right", 40);
            QCOMPARE(teacher.send("rewind", {{"last", true}})["question"]["trigger"],
                     scrolls ? "touch" : "blocked");
        }
    }

    void theStateOfABodyIsExact() {
        Teacher teacher(jumpingGame(4));
        teacher.play(10);
        QCOMPARE(stateOfKind(teacher, "hero")["grounded"], true);
        QVERIFY(!stateOfKind(teacher, "wall").contains("velocity"));
        teacher.press("Space");
        teacher.play(5);
        const Json hero = stateOfKind(teacher, "hero");
        QCOMPARE(nearestFixed(hero["y"].get<double>()), teacher.object("hero").position.y);
        QCOMPARE(hero["grounded"], false);
        QVERIFY(hero["velocity"][1] < -10);
    }

    void aFreeThingHasAnExactHeadingAndIsFoundWhereItIs() {
        Teacher teacher(
            toyGame({"oo      ", "", "", "", "", ""},
                    ruleList({when("start", "ball", "",
                                   R"({"do": "go", "who": "mover", "way": {"way": "right", "slant": 30}})")}),
                    R"({"ball": {"motion": "free", "size": [0.4, 0.4]}})"));
        teacher.play(25);
        const Json balls = teacher.send("state")["objects"];
        QVERIFY(std::abs(balls[0]["heading"][1].get<double>() - 0.5) < 0.001);
        QVERIFY(std::abs(balls[0]["velocity"][1].get<double>() - 3) < 0.01);
        teacher.send("teach");
        for (const Json& ball : balls)
            QCOMPARE(teacher.send("delete", {{"object", {{"at", {ball["x"], ball["y"]}}}}})["object"],
                     ball["id"]);
    }
};

UNDERSTUDY_SUITE(PlayerInputTest)

} // namespace understudy

#include "player_input_test.moc"
