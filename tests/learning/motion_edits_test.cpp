#include "core/actions/verb.h"
#include "core/format/game_text.h"
#include "learning/editing/motion_edits.h"
#include "tests/support/suite.h"
#include "tests/support/teacher.h"

namespace understudy {
namespace {

Teacher heroOnWalls() {
    return Teacher(toyGame({"        ", "        ", "        ", "  @     ", "########"}));
}

void setMotion(Teacher& teacher, const std::string& motion) {
    teacher.send("change-kind", {{"kind", "hero"}, {"motion", motion}});
}

const Kind& heroOf(Teacher& teacher) {
    const Game& game = teacher.session().game();
    return game.kind(game.kindNamed("hero").value_or(KindId{}));
}

std::string_view verbOfKey(Teacher& teacher, Key key) {
    const Rule* rule = teacher.session().rules().forPress(key);
    std::string_view verb;
    if (rule)
        forEachAction(*rule, [&](const Action& action) { verb = action.verb->name; });
    return verb;
}

} // namespace

/// Changing how a kind moves, through the protocol.
class MotionEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldCanBeSetAndUndone() {
        Teacher teacher = heroOnWalls();
        const Game before = teacher.session().game();
        teacher.send("change-kind", Json::parse(R"({"kind": "hero", "motion": "physical", "shape": "round",
            "size": [0.8, 1.3], "weight": 40, "bounce": 75, "grip": 0, "tumbles": true, "oneWay": true, "waits": true})"));
        const Kind hero = heroOf(teacher);
        QVERIFY(hero.shape == Shape::Round && hero.trim == (Cell{200, 700}) &&
                hero.stuff == (Stuff{40, 75, 0}));
        QVERIFY(hero.tumbles && hero.oneWay && hero.waits);
        setMotion(teacher, "grid");
        QVERIFY(heroOf(teacher).trim.isZero());
        teacher.send("undo");
        teacher.send("undo");
        QVERIFY(teacher.session().game() == before);
    }

    void badValuesAreRefusedAndChangeNothing() {
        Teacher teacher = heroOnWalls();
        for (const std::string fields :
             {R"("motion": "flying")", R"("size": [0.5, 1])", R"("motion": "free", "size": [0, 1])",
              R"("motion": "physical", "weight": -1)", R"("motion": "physical", "bounce": 1e9)"})
            QVERIFY(!teacher.refusalOf(R"({"do": "change-kind", "kind": "hero", )" + fields + "}").empty());
        QVERIFY(!teacher.session().canUndo());
    }

    void aNewMotionBeginsTheLevelAgain() {
        Teacher teacher = heroOnWalls();
        teacher.start();
        teacher.play(20);
        const std::int64_t played = teacher.session().tick();
        setMotion(teacher, "physical");
        QCOMPARE(teacher.session().tick(), 0);
        teacher.send("undo");
        QCOMPARE(teacher.session().tick(), played);
    }

    void keysAreLearnedAgainForTheNewMotion() {
        Teacher teacher = heroOnWalls();
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        QCOMPARE(verbOfKey(teacher, Key::Right), "step");
        setMotion(teacher, "physical");
        QCOMPARE(verbOfKey(teacher, Key::Right), "steer");
        setMotion(teacher, "grid");
        QCOMPARE(verbOfKey(teacher, Key::Right), "step");
    }

    void whatWasShownOffTheGridIsStillSavedOnIt() {
        Teacher teacher = heroOnWalls();
        setMotion(teacher, "physical");
        teacher.start();
        teacher.teachKey("Right", "hero", {1, 0});
        teacher.tap("Right", 3);
        teacher.teachKey("Space", "hero", {0, -2});
        setMotion(teacher, "grid");
        const Game& game = teacher.session().game();
        QVERIFY(must(readGame(writeGame(game))) == game);
        setMotion(teacher, "physical");
        QCOMPARE(verbOfKey(teacher, Key::Space), "jump");
    }

    void aRuleThatTheMotionCannotObeyIsFound() {
        Game game =
            toyGame({" @ "}, ruleList({when("start", "hero", "", R"({"do": "thrust", "who": "mover"})")}),
                    R"({"hero": {"motion": "free"}})");
        const KindId hero = game.kindNamed("hero").value_or(KindId{});
        QVERIFY(rulesUnsuitedTo(game, hero).empty());
        game.kinds[numberOf(hero)].motion = Motion::Grid;
        QCOMPARE(rulesUnsuitedTo(game, hero).size(), 1U);
    }
};

UNDERSTUDY_SUITE(MotionEditsTest)

} // namespace understudy

#include "motion_edits_test.moc"
#include "tests/support/rule_text.h"
