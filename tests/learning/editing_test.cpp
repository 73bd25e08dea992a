#include "core/format/game_text.h"
#include "learning/editing/kind_edits.h"
#include "tests/learning/scenes.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

bool survivesSaving(Teacher& teacher) {
    const Game& game = teacher.session().game();
    return must(readGame(writeGame(game))) == game;
}

std::string kindsAt(Teacher& teacher, Cell cell) {
    std::string names;
    for (const Piece piece : teacher.session().game().levels.front()->at(cell).pieces)
        names += teacher.session().game().kind(piece.kind).name + ";";
    return names;
}

} // namespace

/// The edits that are not taught, through the script protocol.
class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoardIsEdited_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("after");
        QTest::newRow("a line") << "   |   |   "
                                << R"("paint", "kind": "wall", "line": [[0, 0], [2, 2]])"
                                << "#  | # |  #";
        QTest::newRow("an area, partly off the board")
            << "   |   "
            << R"("paint", "kind": "dot", "area": [[9, 9], [1, 1]])"
            << "   | ..";
        QTest::newRow("a fill stops at walls") << "  # | #  "
                                               << R"("paint", "kind": "dot", "fill": [0, 0])"
                                               << "..# |.#  ";
        QTest::newRow("a fill stops at the whole of a large thing")
            << "   |===|   "
            << R"("paint", "kind": "dot", "fill": [0, 0])"
            << "...|===|   ";
        QTest::newRow("large things do not overlap in a stroke")
            << "       "
            << R"("paint", "kind": "paddle", "line": [[0, 0], [6, 0]])"
            << "====== ";
        QTest::newRow("a large thing is nudged on") << "    "
                                                    << R"("paint", "kind": "paddle", "at": [3, 0])"
                                                    << " ===";
        QTest::newRow("painting over part takes the whole") << "======"
                                                            << R"("paint", "kind": "wall", "at": [1, 0])"
                                                            << " # ===";
        QTest::newRow("erasing part takes the whole") << "======"
                                                      << R"("erase", "at": [4, 0])"
                                                      << "===   ";
        QTest::newRow("the eraser takes one layer") << "**"
                                                    << R"("erase", "cells": [[0, 0], [0, 0]])"
                                                    << ".@";
        QTest::newRow("or all") << "**"
                                << R"("erase", "at": [0, 0], "all": true)"
                                << " @";
        QTest::newRow("a move") << "#o  "
                                << R"("move-area", "area": [[0, 0], [1, 0]], "to": [1, 0])"
                                << " #o ";
        QTest::newRow("a copy") << "#o  "
                                << R"("move-area", "area": [[0, 0], [1, 0]], "to": [2, 0], "copy": true)"
                                << "#o#o";
        QTest::newRow("one of a stack moves")
            << "* "
            << R"("move-area", "area": [[0, 0], [0, 0]], "to": [1, 0], "kind": "dot")"
            << "@.";
        QTest::newRow("a flip") << "===o "
                                << R"("move-area", "area": [[0, 0], [4, 0]], "flip": "left-right")"
                                << " o===";
        QTest::newRow("growing") << "o"
                                 << R"("resize", "left": 1, "top": 1)"
                                 << "  | o";
        QTest::newRow("shrinking") << "===o|####"
                                   << R"("resize", "left": -1, "bottom": -1)"
                                   << "  o";
    }
    void aBoardIsEdited() {
        QFETCH(QString, before);
        QFETCH(QString, line);
        QFETCH(QString, after);
        Rows rows;
        for (const QString& row : before.split('|'))
            rows.push_back(row.toStdString());
        const Game game = toyGame(rows);
        Teacher teacher(game);
        QCOMPARE(teacher.attempt(R"({"do": )" + line.toStdString() + "}")["ok"], true);
        QCOMPARE(teacher.picture(), after.toStdString());
        QVERIFY(survivesSaving(teacher));
        teacher.send("undo");
        QVERIFY(teacher.session().game() == game);
        teacher.send("redo");
        QCOMPARE(teacher.picture(), after.toStdString());
    }

    void groundGoesUnderAndAnythingElseReplacesUnlessItGoesOnTop() {
        Teacher teacher(toyGame({"o"}));
        teacher.send("paint", {{"kind", "water"}, {"at", {0, 0}}});
        QCOMPARE(kindsAt(teacher, {}), "water;ball;");
        teacher.send("paint", {{"kind", "dot"}, {"at", {0, 0}}});
        QCOMPARE(kindsAt(teacher, {}), "water;dot;");
        teacher.send("paint", {{"kind", "hero"}, {"at", {0, 0}}, {"onTop", true}});
        QCOMPARE(kindsAt(teacher, {}), "water;dot;hero;");
        QVERIFY(survivesSaving(teacher));
    }

    void anEditThatChangesNothingLeavesNoStep() {
        Teacher teacher(toyGame({"===o"}));
        teacher.send("paint", {{"kind", "ball"}, {"at", {3, 0}}});
        teacher.send("move-area", {{"area", {{0, 0}, {3, 0}}}});
        teacher.send("resize");
        QVERIFY(!teacher.session().canUndo());
    }

    void thingsThatArePlacedWithAFacingSetOffEachItsOwnWay() {
        Teacher teacher(toyGame({"     ", "     ", "     "}));
        teacher.send("paint", {{"kind", "ball"}, {"at", {0, 0}}, {"facing", "right"}});
        teacher.send("paint", {{"kind", "ball"}, {"at", {4, 2}}, {"facing", "left"}});
        QVERIFY(survivesSaving(teacher));
        teacher.start("ball", {1, 0});
        teacher.play(12);
        QCOMPARE(teacher.picture(), "  o  |     |  o  ");
    }

    void thingsThatArePlacedWithAFacingShootThatWay() {
        Teacher teacher(toyGame({"     ", "     ", "     "}));
        teacher.send("paint", {{"kind", "crate"}, {"at", {0, 0}}, {"facing", "down"}});
        teacher.send("paint", {{"kind", "crate"}, {"at", {4, 2}}, {"facing", "left"}});
        teacher.start();
        teacher.send("click", {{"at", {0, 0}}});
        teacher.playToQuestion();
        teacher.send("spawn", {{"kind", "ball"}, {"at", {0, 1}}});
        teacher.drag("ball", {{0, 1}});
        teacher.keepGoing();
        teacher.send("restart");
        teacher.send("click", {{"at", {4, 2}}});
        teacher.play(2);
        QVERIFY((teacher.object("ball").drive.heading == Cell{-1, 0}));
        QCOMPARE(teacher.object("ball").cell().y, 2);
    }

    void editingAndTeachingShareOneHistory() {
        Teacher teacher = scenes::rally();
        const Game taught = teacher.session().game();
        const std::int64_t tick = teacher.session().tick();
        teacher.send("resize", {{"right", 2}});
        QCOMPARE(teacher.reply()["tick"], 0);
        QVERIFY(teacher.session().game().rules == taught.rules);
        QVERIFY(teacher.session().game().demonstrations == taught.demonstrations);
        teacher.send("undo");
        QCOMPARE(teacher.reply()["tick"], tick);
        teacher.send("undo");
        QCOMPARE(teacher.asked(), "blocked ball wall");
    }

    void aKindCanBeMadeInTheMiddleOfAnAnswer() {
        Teacher teacher = scenes::walker({"@  "});
        teacher.nudge("Space");
        teacher.send("count", {{"counter", "shots"}, {"by", 1}});
        teacher.send("add-kind", {{"name", "arrow"}});
        teacher.send("spawn", {{"kind", "arrow"}, {"at", {1, 0}}});
        teacher.done();
        QVERIFY(teacher.newestRule().find("arrow") != std::string::npos);
        QVERIFY(teacher.newestRule().find("shots") != std::string::npos);
    }

    void renamingAKindKeepsItsRules() {
        Teacher teacher = scenes::rally();
        teacher.send("change-kind", {{"kind", "ball"}, {"name", "<b>pea"}});
        QVERIFY(teacher.newestRule().starts_with("When the <b>pea runs into the wall"));
        QVERIFY(survivesSaving(teacher));
        QCOMPARE(teacher.refusalOf(R"({"do": "change-kind", "kind": "dot", "name": "wall"})"),
                 R"(There is already a thing called "wall".)");
    }

    void deletingAKindTakesOnlyTheRulesThatNameIt() {
        Teacher teacher = scenes::rally();
        const Game before = teacher.session().game();
        QVERIFY(rulesLostWith(before, before.kindNamed("ghost").value()).empty());
        const std::vector<RuleId> lost = rulesLostWith(before, before.kindNamed("wall").value());
        QCOMPARE(lost.size(), 2U);
        teacher.send("delete-kind", {{"kind", "wall"}});
        QCOMPARE(teacher.picture(), " o    ");
        QCOMPARE(teacher.session().game().rules.size(), before.rules.size() - lost.size());
        teacher.send("add-kind", {{"name", "wall"}});
        QVERIFY(survivesSaving(teacher));
        teacher.send("undo");
        teacher.send("undo");
        QVERIFY(teacher.session().game() == before);
    }

    void aResizedKindLeavesItsDemonstrationsAsTheyWere() {
        Teacher teacher = scenes::rally();
        const Game before = teacher.session().game();
        teacher.send("change-kind", {{"kind", "ball"}, {"size", {2, 1}}});
        QCOMPARE(teacher.picture(), "#oo  #");
        QVERIFY(must(readGame(writeGame(teacher.session().game()))).demonstrations == before.demonstrations);
        QCOMPARE(teacher.refusalOf(R"({"do": "change-kind", "kind": "ball", "size": [2, 2]})"),
                 "At that size the ball would not fit on level 1.");
    }

    void theLastOfAFamilyTakesItsRulesAlong() {
        Teacher teacher(toyGame({"o r u"}, ruleList({bouncesOff("ball", R"({"family": "tile"})")})));
        teacher.send("change-kind", {{"kind", "red"}, {"family", ""}});
        QVERIFY(teacher.newestRule().starts_with("When the ball runs into any tile"));
        teacher.send("change-kind", {{"kind", "blue"}, {"family", ""}});
        QVERIFY(teacher.newestRule().starts_with("When the ball runs into the blue"));
        QVERIFY(survivesSaving(teacher));
    }

    void aDuplicateBehavesLikeItsOriginal() {
        Teacher teacher = scenes::rally();
        teacher.send("duplicate-kind", {{"kind", "ball"}});
        teacher.send("paint", {{"kind", "ball 2"}, {"at", {1, 0}}});
        teacher.play(35);
        QCOMPARE(teacher.count("score"), 1);
    }

    void levelsAreAddedMovedAndDeleted() {
        Teacher teacher(toyGame({"o"}));
        QCOMPARE(teacher.refusalOf(R"({"do": "delete-level"})"), "A game needs at least one level.");
        teacher.send("add-level", {{"rows", {"##"}}});
        teacher.send("rename-level", {{"title", "Walls"}});
        teacher.send("move-level", {{"to", 1}});
        QCOMPARE(teacher.session().game().levels.front()->title, "Walls");
        QVERIFY(survivesSaving(teacher));
        teacher.send("delete-level");
        QCOMPARE(teacher.picture(), "o");
    }

    void picturesSoundsAndSettingsLiveInTheFile() {
        Teacher teacher(toyGame({"o"}));
        teacher.send("add-kind", {{"name", "quiz"}, {"picture", {{"words", "2 + 2?"}}}});
        teacher.send("change-kind",
                     {{"kind", "ball"}, {"picture", {{"pixels", {"AAAA", "BBBB"}}, {"rate", 9}}}});
        teacher.send("add-sound", {{"name", "moo"}, {"wav", "UklGRg=="}});
        teacher.send("describe", Json::parse(R"({"title": "Peas", "about": "One\nTwo",
            "camera": {"follows": "ball", "view": [9, 7]}, "counters": {"lives": {"start": 3, "carries": true}}})"));
        const Game game = must(readGame(writeGame(teacher.session().game())));
        QVERIFY(game == teacher.session().game());
        QCOMPARE(game.kind(game.kindNamed("ball").value()).artwork->frames.size(), 2U);
        QCOMPARE(game.soundNamed("moo")->wav, "UklGRg==");
        QVERIFY(game.counters.back().carries && game.presentation.follows == game.kindNamed("ball"));
        QCOMPARE(teacher.refusalOf(R"({"do": "add-sound", "name": "baa", "wav": "not base64"})"),
                 "wav: it must be a file's bytes in base64");
    }
};

UNDERSTUDY_SUITE(EditingTest)

} // namespace understudy

#include "editing_test.moc"
